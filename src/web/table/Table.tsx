import { Pencil, WifiOff } from 'lucide-react';
import { type ReactNode, Suspense, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '../../engine/state.ts';
import { useDetail } from '../net/use-detail.ts';
import { Button } from '../ui/Button.tsx';
import { Header } from '../ui/Header.tsx';
import { useSpeak } from '../ui/language.tsx';
import { Boundary, Loading, Notice } from '../ui/States.tsx';
import { recall, remember } from '../ui/stored.ts';
import { toast } from '../ui/Toasts.tsx';
import { ActionBar } from './ActionBar.tsx';
import { actionsOf, keycap, type Situation } from './actions.ts';
import { type GmFight, type Hands, HandsContext, layouts, type Overlay, useHands } from './desk.ts';
import { BattleMap, Detail, LiveOdds } from './embedded.ts';
import { fighterOf, fightersOf } from './fighters.ts';
import { Log } from './Log.tsx';
import { Order } from './Order.tsx';
import { Overlays } from './Overlays.tsx';
import { PrintSheet } from './PrintSheet.tsx';
import { RestingBar } from './RestingBar.tsx';
import { Scene } from './Scene.tsx';
import { Sheet } from './Sheet.tsx';
import { HeaderTools, Toolbar } from './Toolbar.tsx';
import { say } from './text/forms.ts';
import { say as shared } from './text/shared.ts';
import { type Answer, useAnswer } from './use-answer.ts';
import { returnToDice, useKeys } from './use-keys.ts';
import { useSteady } from './use-steady.ts';

/** The GM's screen. */
export function Table({ fight: live }: { fight: GmFight }): ReactNode {
  const fight = useSteady({ ...live, pending: 0, refusal: null });
  const speak = useSpeak();
  const { view, send, clearRefusal, replay } = fight;
  const answer = useAnswer(fight);
  const { fill, typist } = answer;
  const [selected, select] = useState<string[]>([]);
  const [opened, setOpened] = useState<string>();
  const [overlay, setOverlay] = useState<Overlay>();
  const [layout, setLayout] = useState(
    () => (view.map.mapped && (layouts.find((each) => each === recall('layout')) ?? 'both')) || 'sheet',
  );

  const hands = useMemo((): Hands => {
    const run: Hands['run'] = async (command) => {
      const outcome = await send(command);
      if (outcome.ok) return true;
      clearRefusal();
      toast(outcome.reason, { tone: 'bad' });
      return false;
    };
    return {
      run,
      select,
      fill,
      edit: (edit) => run({ type: 'edit', edit }),
      use: ({ tool, values }, fighters, value) =>
        run({
          type: 'edit',
          edit: { edit: 'tool', tool, fighters, values: value === undefined ? values : { ...values, value } },
        }),
      unfold: (handle) => setOpened((before) => (before === handle ? undefined : handle)),
      show(next) {
        // The Enter that closes a form counts as a press, so that a second one rolls nothing.
        typist.press();
        setOverlay(next);
      },
      lay(next) {
        remember('layout', next);
        setLayout(next);
      },
    };
  }, [send, clearRefusal, fill, typist]);

  // Each typed digit and each command on its way renders this again, so all but the bar get props that hold still.
  const subjects = useMemo(
    () => fightersOf(view, selected.length > 0 ? selected : view.waitingFor.length === 1 ? view.waitingFor : []),
    [view, selected],
  );
  const target = useSteady(answer.fields.find(({ kind }) => kind === 'fighter'));
  const situation: Situation = useMemo(
    () => ({ fight, hands, speak, subjects, target: target && String(target.value), layout }),
    [fight, hands, speak, subjects, target, layout],
  );
  const actions = useMemo(() => actionsOf(situation), [situation]);
  const resting = replay || view.ended;
  const unfolded = fighterOf(view, opened);
  const seats = useMemo(() => {
    const seated = fight.phones?.fight?.id === fight.fight ? fight.phones.seats : [];
    return new Map(seated.flatMap(({ handles, online }) => handles.map((handle) => [handle, online])));
  }, [fight.phones, fight.fight]);
  const swap = useCallback(
    (one: string, other: string) => hands.edit({ edit: 'swap', fighters: [one, other] }),
    [hands],
  );

  useKeys(fight, actions, () => (selected.length > 0 ? select([]) : setOpened(undefined)));
  useEndingShown(view.ended && !replay, hands);
  const before = useRef<Overlay>(undefined);
  useEffect(() => {
    // Whoever came to a number by the arrow keys goes on from there.
    const stays = before.current?.kind === 'cell' && before.current.byKeys;
    before.current = overlay;
    if (!overlay && !resting && !stays) returnToDice();
  }, [overlay, resting]);

  return (
    <HandsContext value={hands}>
      <div className="table" data-layout={layout}>
        <Header title={view.title}>
          <HeaderTools fight={fight} actions={actions} layout={layout} />
        </Header>
        <main className="table-main">
          {fight.status === 'offline' && (
            <div className="table-offline">
              <Notice tone="bad" icon={WifiOff}>
                {speak(say('offline'))}
              </Notice>
            </div>
          )}
          <div className="table-order">
            <Order view={view} onSwap={resting ? undefined : swap} />
            <Scene fight={fight} />
            {!resting && !view.decided && (
              <Suspense>
                <div className="table-odds">
                  <LiveOdds fightId={fight.fight} position={view.gm.position} />
                </div>
              </Suspense>
            )}
          </div>
          <div className="table-middle">
            {!replay && <Toolbar fight={fight} actions={actions} subjects={subjects} selected={selected.length > 0} />}
            {layout !== 'map' && (
              <Sheet
                view={view}
                selected={selected}
                target={resting ? undefined : target}
                seats={seats}
                opened={
                  unfolded && {
                    handle: unfolded.handle,
                    detail: <Detail key={unfolded.handle} fight={fight} fighter={unfolded} />,
                  }
                }
                locked={replay}
              />
            )}
            {layout !== 'sheet' && (
              <MapPane fight={fight} answer={answer} selected={selected} about={subjects[0]?.handle} />
            )}
          </div>
          {resting ? <RestingBar fight={live} actions={actions} /> : <ActionBar fight={live} answer={answer} />}
          <div className="table-log">
            <div className="table-log-head">
              <h2>{speak(shared('log'))}</h2>
              {actions.correct.run && (
                <Button
                  size="small"
                  variant="quiet"
                  icon={Pencil}
                  title={`${actions.correct.label} (${keycap(actions.correct.key)})`}
                  onPress={actions.correct.run}
                >
                  {speak(say('correctShort'))}
                </Button>
              )}
            </div>
            <Log view={view} onMore={fight.showMoreLog} />
          </div>
        </main>
      </div>
      {overlay && (
        <Overlays key={overlay.kind} overlay={overlay} situation={situation} actions={actions} answer={answer} />
      )}
      <PrintSheet view={view} />
    </HandsContext>
  );
}

function MapPane(props: { fight: GmFight; answer: Answer; selected: string[]; about: string | undefined }): ReactNode {
  const { fight, answer, selected } = props;
  const hands = useHands();
  const spot = answer.fields.find(({ kind }) => kind === 'point');
  const bands = useDetail(fight, props.about)?.bands;
  /** A token that the open choice could aim at becomes its target too. */
  function select(handles: string[]): void {
    hands.select(handles);
    const target = answer.fields.find(({ kind }) => kind === 'fighter');
    const aimed =
      target && 'options' in target && handles.length === 1 && target.options.find(({ id }) => id === handles[0]);
    if (aimed) hands.fill(target.id, aimed.id);
  }
  return (
    <div className="table-map">
      <Boundary>
        <Suspense fallback={<Loading />}>
          <BattleMap
            view={fight.view}
            fightId={fight.fight}
            selected={selected}
            onSelect={select}
            bands={bands}
            onEdit={fight.replay ? undefined : hands.edit}
            point={typeof spot?.value === 'object' ? spot.value : undefined}
            onPoint={spot && ((point: Point) => hands.fill(spot.id, point))}
          />
        </Suspense>
      </Boundary>
    </div>
  );
}

/** Opens the aftermath as the fight ends, but not whenever an ended fight is opened. */
function useEndingShown(ended: boolean, hands: Hands): void {
  const before = useRef(ended);
  useEffect(() => {
    if (ended && !before.current) hands.show({ kind: 'aftermath' });
    before.current = ended;
  }, [ended, hands]);
}
