import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { covers } from '../../engine/state.ts';
import type { Edit } from '../../fight/commands.ts';
import type { FighterView, GmView, ZoneView } from '../../fight/view-types.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox, NumberField, Segments, Select, TextField } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { readNatives } from './natives.ts';
import { say } from './text.ts';

export interface ZoneDraft {
  /** Absent for a zone that is not yet on the map. */
  index?: number;
  zone: ZoneView;
}

interface ZoneDialogProps extends ZoneDraft {
  stats: GmView['stats'];
  fighters: FighterView[];
  onEdit(edit: Edit): void;
  onClose(): void;
}

export function ZoneDialog({ index, zone: drawn, stats, fighters, onEdit, onClose }: ZoneDialogProps): ReactNode {
  const speak = useSpeak();
  const [zone, setZone] = useState({ ...drawn, modifiers: drawn.modifiers ?? {} });
  const [natives, setNatives] = useState((drawn.except ?? []).join(', '));
  const { except, spared, strays } = readNatives(natives, fighters);
  const modify = (stat: string, amount: number): void =>
    setZone({ ...zone, modifiers: { ...zone.modifiers, [stat]: amount } });

  function finish(keep: boolean): void {
    onEdit({
      edit: 'zone',
      index,
      zone: keep ? { ...zone, name: zone.name.trim() || speak(say('zone')), except } : null,
    });
    onClose();
  }

  const footer = (
    <>
      {index !== undefined && (
        <Button variant="quiet" icon={Trash2} onPress={() => finish(false)}>
          {speak(say('removeZone'))}
        </Button>
      )}
      <Button variant="primary" onPress={() => finish(true)}>
        {speak(say('save'))}
      </Button>
    </>
  );
  return (
    <Dialog title={speak(say('zone'))} onClose={onClose} footer={footer}>
      <div className="stack">
        <TextField
          label={speak(say('name'))}
          placeholder={speak(say('example'))}
          maxLength={200}
          autoFocus
          value={zone.name}
          onChange={(name) => setZone({ ...zone, name })}
          onKeyUp={({ key }) => key === 'Enter' && zone.name !== drawn.name && finish(true)}
        />
        <Segments
          label={speak(say('cover'))}
          options={covers.map((id) => ({ id, label: speak(say(`cover.${id}`)) }))}
          value={zone.cover}
          onChange={(cover) => setZone({ ...zone, cover })}
        />
        <Checkbox checked={zone.hardGoing} onChange={(hardGoing) => setZone({ ...zone, hardGoing })}>
          {speak(say('hardGoingHint'))}
        </Checkbox>
        <Select
          label={speak(say('modifiers'))}
          options={[{ id: '', label: speak(say('addModifier')) }, ...stats.filter(({ id }) => !(id in zone.modifiers))]}
          value=""
          onChange={(stat) => modify(stat, 0)}
        />
        <div className="map-numbers">
          {stats
            .filter(({ id }) => id in zone.modifiers)
            .map(({ id, label }) => (
              <NumberField
                key={id}
                label={label}
                min={-1000}
                max={1000}
                value={zone.modifiers[id] ?? 0}
                onChange={(amount) => modify(id, amount)}
              />
            ))}
        </div>
        <TextField
          label={speak(say('natives'))}
          hint={speak(say('nativesHint'))}
          value={natives}
          onChange={setNatives}
        />
        <div className="map-natives small" role="status">
          {spared.length > 0 && <p>{speak(say('spares', { names: spared }))}</p>}
          {strays.map(({ word, meant }) => (
            <p key={word} className="field-error">
              {speak(meant ? say('strayLike', { word, meant }) : say('stray', { word }))}
            </p>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
