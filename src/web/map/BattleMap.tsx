import { Map as MapIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { distanceBetween, isInside } from '../../engine/space.ts';
import type { Point } from '../../engine/state.ts';
import type { Edit } from '../../fight/commands.ts';
import type { DetailView, FighterView, FightView } from '../../fight/view-types.ts';
import { Button } from '../ui/Button.tsx';
import { useSpeak } from '../ui/language.tsx';
import { Empty } from '../ui/States.tsx';
import { fannedOut, rectangle, snapped, toScreen } from './camera.ts';
import { Ground, outline } from './Ground.tsx';
import { Bands, Ruler, ScaleBar } from './Measures.tsx';
import { SetupDialog } from './SetupDialog.tsx';
import { Token } from './Token.tsx';
import { type MapTool, Rescale, Toolbar } from './Toolbar.tsx';
import { say } from './text.ts';
import { type Stroke, useGesture } from './use-gesture.ts';
import { useLens } from './use-lens.ts';
import { ZoneDialog, type ZoneDraft } from './ZoneDialog.tsx';
import './map.css';

export interface BattleMapProps {
  view: FightView;
  fightId: string;
  selected?: readonly string[];
  onSelect?(handles: string[]): void;
  /** Drawn around the first selected fighter, or else the one who is being asked. */
  bands?: DetailView['bands'];
  /** Absent for those who only look. */
  onEdit?(edit: Edit): unknown;
  /** Set while a choice wants a spot on the map. */
  onPoint?(point: Point): void;
  point?: Point;
}

/** A zone may have 200 corners; a hand-drawn one needs far fewer. */
const mostCorners = 60;

function ends({ points }: Stroke): [Point, Point] {
  return [points[0] as Point, points.at(-1) as Point];
}

function shapeOf(stroke: Stroke, tool: MapTool): Point[] {
  const every = Math.ceil(stroke.points.length / mostCorners);
  const corners = tool === 'box' ? rectangle(...ends(stroke)) : stroke.points.filter((_, index) => index % every === 0);
  return corners.map((corner) => snapped(corner, 0));
}

function Field({
  view,
  fightId,
  selected = [],
  onSelect,
  bands = [],
  onEdit,
  onPoint,
  point,
}: BattleMapProps): ReactNode {
  const speak = useSpeak();
  const { map } = view;
  const { picture, grid, unit, reach } = map;
  const tokens = view.fighters
    .filter(({ status }) => status !== 'reserve' && status !== 'removed' && status !== 'fled')
    .sort((one, other) => Number(one.status === 'fighting') - Number(other.status === 'fighting'));
  const corners = picture ? [picture, { x: picture.x + picture.width, y: picture.y + picture.height }] : [];
  const control = useLens([...tokens, ...corners, ...map.zones.flatMap(({ points }) => points)], reach);
  const { lens } = control;
  const [tool, setTool] = useState<MapTool>('move');
  const [measured, setMeasured] = useState<[Point, Point]>();
  const [dropped, setDropped] = useState<{ token: string; at: Point }>();
  const [zone, setZone] = useState<ZoneDraft>();
  const [settingUp, setSettingUp] = useState(false);

  const byHandle = new Map(tokens.map((fighter) => [fighter.handle, fighter]));
  const draftZone = (points: Point[]): void => setZone({ zone: { name: '', points, cover: 'none', hardGoing: false } });
  const editZone = (index: number): void => setZone(map.zones[index] && { index, zone: map.zones[index] });

  async function move(token: string, to: Point): Promise<void> {
    // It stays where it was dropped until the server has answered, rather than flying back and forth.
    setDropped({ token, at: to });
    await onEdit?.({ edit: 'move', fighter: token, to });
    setDropped(undefined);
  }

  const { stroke, listeners } = useGesture(control, {
    draws: (token) => tool !== 'move' || (token !== undefined && onEdit !== undefined),
    onTap(at, token, adding) {
      setMeasured(undefined);
      if (token)
        onSelect?.(
          adding ? [...selected.filter((one) => one !== token), ...(selected.includes(token) ? [] : [token])] : [token],
        );
      else if (onPoint) onPoint(snapped(at, grid));
      else if (tool === 'box' || tool === 'lasso')
        editZone(map.zones.findLastIndex((drawn) => isInside(drawn, at.x, at.y)));
      else onSelect?.([]);
    },
    onStroke(done) {
      if (tool === 'ruler') setMeasured(lineOf(done));
      else if (tool === 'move') move(done.token ?? '', lineOf(done)[1]);
      else if (shapeOf(done, tool).length >= 3) draftZone(shapeOf(done, tool));
    },
  });

  /** From a token, a line starts at its very middle. */
  function lineOf(drawn: Stroke): [Point, Point] {
    const [from, to] = ends(drawn);
    const { x, y } = byHandle.get(drawn.token ?? '') ?? from;
    return [{ x, y }, tool === 'move' ? snapped({ x: x + to.x - from.x, y: y + to.y - from.y }, grid) : to];
  }

  function placeOf(fighter: FighterView): Point {
    if (tool === 'move' && stroke?.token === fighter.handle) return lineOf(stroke)[1];
    return dropped?.token === fighter.handle ? dropped.at : fighter;
  }

  function rescale(factor: number): void {
    if (!picture) return;
    const [width, height] = [picture.width * factor, picture.height * factor];
    const [x, y] = [picture.x - (width - picture.width) / 2, picture.y - (height - picture.height) / 2];
    onEdit?.({ edit: 'map', picture: { id: picture.id, x, y, width, height } });
    setMeasured(undefined);
    setTool('move');
  }

  const drawing = tool === 'box' || tool === 'lasso';
  const line = stroke && !drawing ? lineOf(stroke) : tool === 'ruler' ? measured : undefined;
  const acting = view.order.slots.flatMap(({ when, fighters }) => (when === 'now' ? fighters : []));
  // While everyone declares at once, a ring on each would say nothing.
  const now = view.waitingFor.length > 1 ? [] : acting;
  const centre = byHandle.get(selected[0] ?? view.waitingFor[0] ?? now[0] ?? '');
  const radius = Math.min(30, Math.max(11, reach * lens.scale * 0.42));
  const pixels = fannedOut(
    tokens.map((fighter) => toScreen(lens, placeOf(fighter))),
    radius,
  );
  const spot = point && onPoint && toScreen(lens, point);
  return (
    <section className="map" aria-label={speak(say('map'))}>
      <div ref={control.surface} className={`map-surface ${onPoint ? 'aim' : tool}`} {...listeners}>
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would show as a tooltip all over */}
        <svg width={lens.width} height={lens.height}>
          <Ground map={map} lens={lens} fightId={fightId} />
          {centre && <Bands lens={lens} unit={unit} centre={centre} bands={bands} />}
          {tokens.map((fighter) => {
            const foe = byHandle.get(fighter.foe ?? '');
            return (
              foe && (
                <polyline
                  key={fighter.handle}
                  className="map-bond"
                  points={outline(lens, [placeOf(fighter), placeOf(foe)])}
                />
              )
            );
          })}
          {tokens.map((fighter, index) => (
            <Token
              key={fighter.handle}
              fighter={fighter}
              at={pixels[index] as Point}
              radius={radius}
              now={now.includes(fighter.handle)}
              selected={selected.includes(fighter.handle)}
              onSelect={() => onSelect?.([fighter.handle])}
              onNudge={
                onEdit &&
                (({ x, y }) =>
                  move(fighter.handle, {
                    x: placeOf(fighter).x + x * (grid || 1),
                    y: placeOf(fighter).y + y * (grid || 1),
                  }))
              }
            />
          ))}
          {stroke && drawing && <polygon className="map-zone drawing" points={outline(lens, shapeOf(stroke, tool))} />}
          {line && <Ruler lens={lens} unit={unit} from={line[0]} to={line[1]} />}
          {spot && <path className="map-spot" d="M-9 0H9M0-9V9" transform={`translate(${spot.x} ${spot.y})`} />}
          <ScaleBar lens={lens} unit={unit} />
        </svg>
      </div>
      <Toolbar control={control} tool={tool} onTool={setTool} onSetup={onEdit && (() => setSettingUp(true))} />
      {onPoint && <p className="map-float map-foot small">{speak(say('pickSpot'))}</p>}
      {tool === 'ruler' && measured && picture && onEdit && (
        <Rescale
          key={distanceBetween(...measured)}
          measured={distanceBetween(...measured)}
          unit={unit}
          onScale={rescale}
        />
      )}
      {onEdit && settingUp && (
        <SetupDialog
          {...{ map, lens, fightId, onEdit }}
          onZone={(index) =>
            index === undefined
              ? draftZone(
                  rectangle(
                    { x: lens.x - reach * 2, y: lens.y - reach * 2 },
                    { x: lens.x + reach * 2, y: lens.y + reach * 2 },
                  ),
                )
              : editZone(index)
          }
          onClose={() => setSettingUp(false)}
        />
      )}
      {onEdit && zone && (
        <ZoneDialog
          {...zone}
          stats={view.gm?.stats ?? []}
          onEdit={onEdit}
          onClose={() => {
            setZone(undefined);
            setTool('move');
          }}
        />
      )}
    </section>
  );
}

export function BattleMap(props: BattleMapProps): ReactNode {
  const speak = useSpeak();
  const { view, onEdit } = props;
  if (view.map.mapped) return <Field {...props} />;
  return (
    <Empty icon={MapIcon} title={speak(say('none'))}>
      {onEdit && (
        <>
          <p>{speak(say('noneHint'))}</p>
          <Button variant="primary" onPress={() => onEdit({ edit: 'map', mapped: true })}>
            {speak(say('use'))}
          </Button>
        </>
      )}
    </Empty>
  );
}
