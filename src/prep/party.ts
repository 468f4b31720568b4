import { layOver, liftOff, sameData } from '../engine/entries.ts';
import { lookUp } from '../engine/names.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Entry } from '../engine/roster.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { EncounterDraft, Happening, Member, Party } from './documents.ts';
import { say } from './text.ts';

// A party's members are known by name: in fights, on phones, and in its chronicle.

export function nameOf(entry: Entry): string {
  return typeof entry.name === 'string' ? entry.name : '';
}

export function memberNamed(party: Party, name: string): Member | undefined {
  return party.members.find(({ entry }) => nameOf(entry).toLowerCase() === name.toLowerCase());
}

export function presentMembers(party: Party): Entry[] {
  return party.members.filter(({ presence }) => presence === 'present').map(({ entry }) => entry);
}

/** The side that a party fights on, or -1. */
export function partySide(file: EncounterDraft): number {
  return file.sides.findIndex(({ players }) => players === true);
}

function withPartySide(file: EncounterDraft, change: (fighters: Entry[]) => Entry[]): EncounterDraft {
  const side = partySide(file);
  const sides = file.sides.map((each, at) => (at === side ? { ...each, fighters: change(each.fighters) } : each));
  return { ...file, sides };
}

/** A stored encounter lists only the party's guests, so that its members are always as they are now. */
export function withParty(file: EncounterDraft, party: Party | undefined): EncounterDraft {
  return party ? withPartySide(file, (guests) => [...presentMembers(party), ...guests]) : file;
}

export function withoutParty(file: EncounterDraft, party: Party | undefined): EncounterDraft {
  return party ? withPartySide(file, (all) => all.filter((entry) => !memberNamed(party, nameOf(entry)))) : file;
}

/** Makes `change` to the entry with all that it has from the bestiary written in. */
export function rewritten(ruleset: Ruleset, entry: Entry, change: (whole: Entry) => Entry): Entry {
  const creature = typeof entry.from === 'string' ? lookUp(ruleset.bestiary, entry.from) : undefined;
  if (!creature) return change(entry);
  const whole = layOver(creature.entry, entry);
  const changed = change(whole);
  return sameData(whole, changed) ? entry : liftOff(creature.entry, changed);
}

function changedFields(before: Entry, after: Entry): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !sameData(before[key], after[key]));
}

/** `current` with the fields that differ between `before` and `after` as in `after`. Its other fields stay. */
export function patched(current: Entry, before: Entry, after: Entry): Entry {
  const changes = changedFields(before, after).map((key) => [key, after[key]]);
  const fields = Object.entries({ ...current, ...Object.fromEntries(changes) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Whether `patched` would write over something that is no longer as it was in `before`. */
export function hasDiverged(current: Entry, before: Entry, after: Entry): boolean {
  return changedFields(before, after).some(
    (key) => !sameData(current[key], before[key]) && !sameData(current[key], after[key]),
  );
}

function abridged(change: Happening['changes'][number]): Happening['changes'][number] {
  const { before, after } = change;
  if (before === null) return change;
  const kept = ['name', ...changedFields(before.entry, after.entry)];
  const short = ({ presence, entry }: Member): Member => ({
    presence,
    entry: Object.fromEntries(Object.entries(entry).filter(([key]) => kept.includes(key))),
  });
  return { ...change, before: short(before), after: short(after) };
}

/** The party afterwards, with the happening in its chronicle. */
export function record(party: Party, happening: Happening): Party {
  if (happening.fight !== undefined && party.chronicle.some(({ fight }) => fight === happening.fight)) {
    throw new Refusal(say('carriedAlready'));
  }
  const afterwards = (member: Member): Member =>
    happening.changes.find(({ before }) => before !== null && sameData(before, member))?.after ?? member;
  const newcomers = happening.changes.filter(({ before }) => before === null).map(({ after }) => after);
  return {
    ...party,
    purse: party.purse - happening.cost,
    members: [...party.members.map(afterwards), ...newcomers],
    chronicle: [...party.chronicle, { ...happening, changes: happening.changes.map(abridged) }],
  };
}

/** Undoes one happening and keeps whatever else was changed since, or refuses if the two cannot be told apart. */
export function takeBack(party: Party, id: string): Party {
  const happening = party.chronicle.find((each) => each.id === id);
  if (!happening) throw new Refusal(say('takenBackAlready'));
  let members = party.members;
  for (const { before, after } of happening.changes) {
    if (sameData(before, after)) continue;
    const name = nameOf(after.entry);
    const now = memberNamed(party, name);
    if (!now && !before) continue;
    if (!now) throw new Refusal(say('memberGone', { name }));
    if (before ? hasDiverged(now.entry, after.entry, before.entry) : !sameData(now.entry, after.entry)) {
      throw new Refusal(say('changedSince', { name }));
    }
    const restored = before && {
      presence: before.presence === after.presence ? now.presence : before.presence,
      entry: patched(now.entry, after.entry, before.entry),
    };
    members = members.flatMap((member) => (member === now ? (restored ?? []) : member));
  }
  const chronicle = party.chronicle.filter((each) => each !== happening);
  return { ...party, purse: party.purse + happening.cost, members, chronicle };
}
