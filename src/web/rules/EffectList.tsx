import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Entry } from '../../engine/roster.ts';
import type { Catalogue } from '../../prep/view-types.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Switch } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { toast } from '../ui/Toasts.tsx';
import { EffectForm, type EffectKind } from './EffectForm.tsx';
import { rowsOf, sentenceOf } from './effects.ts';
import { say } from './text.ts';
import './rules.css';

interface EffectListProps {
  game: Catalogue;
  kind: EffectKind;
  effects: readonly Entry[];
  /** What the reader of the file has to say of the one at this place. */
  remarkOn?(place: number): string | undefined;
  /** Undefined once there are none. */
  onChange(effects: Entry[] | undefined): void;
}

/** The user's house rules, the terrain, or a fighter's potions and curses. */
export function EffectList(props: EffectListProps): ReactNode {
  const { game, kind, effects, remarkOn } = props;
  const speak = useSpeak();
  const [editing, setEditing] = useState<{ place: number; before: Entry | undefined }>();
  const adder = useRef<HTMLButtonElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const set = (next: Entry[]): void => props.onChange(next.length > 0 ? next : undefined);

  function remove(place: number, effect: Entry): void {
    set(effects.toSpliced(place, 1));
    setEditing(undefined);
    const run = (): void => latest.current.onChange(latest.current.effects.toSpliced(place, 0, effect));
    toast(speak(say('removed', { name: String(effect.name) })), { action: { label: speak(say('undo')), run } });
  }

  function close(): void {
    setEditing(undefined);
    setTimeout(() => adder.current?.focus());
  }

  const form = (place: number): ReactNode => (
    <EffectForm
      key={`form ${place}`}
      game={game}
      kind={kind}
      effect={editing?.before}
      taken={effects.toSpliced(place, 1).map(({ name }) => String(name))}
      onChange={(effect) => set(effects.toSpliced(place, 1, effect))}
      onDone={close}
      onCancel={() => {
        set(editing?.before ? effects.with(place, editing.before) : effects.toSpliced(place, 1));
        close();
      }}
    />
  );
  // A new one has its form before it is in the list, and must keep that same form once it is.
  const places: (Entry | undefined)[] = editing?.place === effects.length ? [...effects, undefined] : [...effects];

  return (
    <div className="rules-effects">
      {[...places.entries()].map(([place, effect]) => {
        if (!effect || place === editing?.place) return form(place);
        const { off, ...on } = effect;
        const name = String(effect.name);
        return (
          <div key={place} className="rules-effect">
            <div className="grow">
              {kind === 'house' ? (
                <Switch
                  checked={off !== true}
                  onChange={(to) => set(effects.with(place, to ? on : { ...on, off: true }))}
                >
                  <span className="name">{name}</span>
                </Switch>
              ) : (
                <span className="name">{name}</span>
              )}
              <p className="soft small">{sentenceOf(game, rowsOf(game, effect), speak)}</p>
              {remarkOn?.(place) && <p className="warning">{remarkOn(place)}</p>}
            </div>
            <IconButton
              icon={Pencil}
              label={speak(say('edit', { name }))}
              onPress={() => setEditing({ place, before: effect })}
            />
            <IconButton icon={Trash2} label={speak(say('remove', { name }))} onPress={() => remove(place, effect)} />
          </div>
        );
      })}
      {!editing && (
        <Button ref={adder} icon={Plus} onPress={() => setEditing({ place: effects.length, before: undefined })}>
          {speak(say(`new.${kind}`))}
        </Button>
      )}
    </div>
  );
}
