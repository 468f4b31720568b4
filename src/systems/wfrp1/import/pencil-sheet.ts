import type { Words } from '../../../engine/words.ts';
import type { WfrpPlay } from '../play.ts';
import { figuresOf } from '../sheet.ts';
import { sheetColumns } from './sheet-columns.ts';

/** The GM's sheet as Scobin lays it out, with the Wounds that are left now. `sheetImporter` reads it back. */
export function pencilSheet(play: WfrpPlay): (Words | number)[][] {
  const rows = play.state.fighters
    .filter(({ status }) => status !== 'removed')
    .map((fighter) => {
      const { WS, BS, damage, protection, moments } = figuresOf(play, fighter);
      const { persona, profile, wounds } = fighter;
      return [
        persona.name,
        WS,
        BS,
        damage,
        protection.join('/'),
        wounds,
        moments.join(', '),
        profile.other,
        persona.notes,
      ];
    });
  return [sheetColumns.map(({ name }) => name), ...rows];
}
