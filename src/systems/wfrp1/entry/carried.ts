// What a fighter brings from earlier fights, read from an entry and written back to one.

import { fold, type Named } from '../../../engine/names.ts';
import type { Reading } from '../../../engine/roster.ts';
import { speaker } from '../../../engine/speak.ts';
import { languages } from '../../../engine/words.ts';
import type { Combatant, Injury } from '../fighter.ts';
import { everywhere, type Location, locations, ruined, sound, type Wear } from '../gear.ts';
import type { Written, WrittenInjury, WrittenWear } from './schema.ts';
import { say } from './text.ts';

/** The Old World's week. */
export const daysInWeek = 8;

export function readInjury(written: WrittenInjury): Injury {
  return {
    location: locations.indexOf(written.location) as Location,
    value: written.value,
    effect: written.effect ?? 0,
    bruise: written.bruise ?? false,
    treated: written.treated ?? written.healed ?? false,
    lasting: written.lasting ?? false,
    healed: written.healed ?? false,
    weeks: (written.days ?? 0) / daysInWeek,
  };
}

export function writeInjury({
  location,
  value,
  effect,
  bruise,
  treated,
  lasting,
  healed,
  weeks,
}: Injury): WrittenInjury {
  return {
    location: locations[location],
    value,
    ...(effect > 0 && { effect }),
    ...(bruise && { bruise }),
    ...(treated && { treated }),
    ...(lasting && { lasting }),
    ...(healed && { healed }),
    ...(weeks > 0 && { days: Math.round(weeks * daysInWeek) }),
  };
}

/** One thing of his that can wear out. A weapon is either sound or ruined. */
export interface Belonging {
  kind: 'armour' | 'shield' | 'weapon';
  index: number;
  item: Named;
  wear: Wear;
}

export function belongingsOf({ profile, wear, shieldWear, broken }: Combatant): Belonging[] {
  const weapons = profile.weapons.map((item, index) => ({
    item,
    index,
    wear: broken & (1 << index) ? { ...sound, gone: ruined } : sound,
  }));
  return [
    ...profile.armour.map((item, index) => ({ kind: 'armour' as const, index, item, wear: wear[index] ?? sound })),
    ...(profile.shield ? [{ kind: 'shield' as const, index: 0, item: profile.shield, wear: shieldWear }] : []),
    ...weapons.map((weapon) => ({ kind: 'weapon' as const, ...weapon })),
  ];
}

export function isWorn({ dents, boxes, gone }: Wear): boolean {
  return dents + boxes + gone > 0;
}

function labelOf({ id, name }: Named): string {
  return typeof name === 'string' ? name : id;
}

function answersTo({ id, name }: Named, word: string): boolean {
  return [id, ...languages.map((language) => speaker(language)(name))].some((known) => fold(known) === fold(word));
}

export function writeWear(belongings: readonly Belonging[]): WrittenWear[] {
  // Of two items of one name, the earlier is listed even if sound, so that the wear comes back to the right one.
  const listed = belongings.filter(({ item }, index) =>
    belongings.slice(index).some((later) => labelOf(later.item) === labelOf(item) && isWorn(later.wear)),
  );
  return listed.map(({ item, wear: { dents, boxes, gone } }) => ({
    item: labelOf(item),
    ...(dents > 0 && { dents }),
    ...(boxes > 0 && { boxes }),
    ...(gone > 0 && {
      ruined: gone === ruined || everywhere.filter((at) => gone & (1 << at)).map((at) => locations[at]),
    }),
  }));
}

export function bringWear(fighter: Combatant, entry: Written, reading: Reading<unknown>): void {
  let left = belongingsOf(fighter);
  for (const [position, { item: word, dents = 0, boxes = 0, ruined: where }] of (entry.wear ?? []).entries()) {
    const found =
      left.find(({ item }) => fold(labelOf(item)) === fold(word)) ?? left.find(({ item }) => answersTo(item, word));
    if (!found) {
      reading.warn(['wear', position], say('strayWear', { name: fighter.persona.name, item: word }));
      continue;
    }
    left = left.filter((other) => other !== found);
    const gone = where === true ? ruined : (where || []).reduce((bits, at) => bits | (1 << locations.indexOf(at)), 0);
    if (found.kind === 'armour') fighter.wear = fighter.wear.with(found.index, { dents, boxes, gone });
    else if (found.kind === 'shield') fighter.shieldWear = { dents, boxes, gone };
    else if (gone !== 0) fighter.broken |= 1 << found.index;
  }
  const isWhole = (index: number): boolean => (fighter.broken & (1 << index)) === 0;
  if (fighter.weapon >= 0 && !isWhole(fighter.weapon)) {
    fighter.weapon = fighter.profile.weapons.findIndex((_, index) => isWhole(index));
    fighter.offhand = -1;
  }
  if (fighter.offhand >= 0 && !isWhole(fighter.offhand)) fighter.offhand = -1;
}
