// The lines under a profile: skills, trappings, spells and a few single figures.

import { fold, lookUp, type Named, nearest } from '../../../engine/names.ts';
import { splitOutside } from '../../../engine/paste/lines.ts';
import { speaker } from '../../../engine/speak.ts';
import { languages, type Words } from '../../../engine/words.ts';
import { armour } from '../data/armour.ts';
import { penceOf } from '../data/coin.ts';
import { mounts } from '../data/mounts.ts';
import { raceNames } from '../data/races.ts';
import { shields } from '../data/shields.ts';
import { skills } from '../data/skills.ts';
import { spells } from '../data/spells.ts';
import { traits } from '../data/traits.ts';
import { weapons } from '../data/weapons.ts';
import { most } from '../entry/schema.ts';
import { type Draft, isEmpty, longest } from './draft.ts';
import { say } from './text.ts';

const shelves = { skills, traits, weapons, armour, shield: shields, mount: mounts, spells, race: raceNames } as const;
type Shelf = keyof typeof shelves;
const singles: readonly Shelf[] = ['shield', 'mount', 'race'];

export type Label = { shelves: readonly Shelf[] } | { figure: 'fate' | 'magic' | 'insanity' };

const labels: readonly [RegExp, Label][] = [
  [/^(skills?|umiejetnosci|fertigkeiten|special-rules|traits|zasady-specjalne)$/, { shelves: ['skills', 'traits'] }],
  [
    /^(trappings|possessions|equipment|weapons?|armou?r|ekwipunek|wyposazenie|bron|zbroja|ausrustung|waffen|rustung)$/,
    { shelves: ['shield', 'weapons', 'armour', 'mount'] },
  ],
  [/^(spells|czary|zaklecia|zauber)$/, { shelves: ['spells'] }],
  [/^(race|rasa|volk)$/, { shelves: ['race'] }],
  [/^(fate|fate-points|punkty-przeznaczenia|schicksalspunkte)$/, { figure: 'fate' }],
  [/^(magic-points|punkty-magii|magiepunkte)$/, { figure: 'magic' }],
  [/^(insanity-points|punkty-obledu|wahnsinnspunkte)$/, { figure: 'insanity' }],
];

/** The label that starts a line, and what follows it. A spreadsheet parts the two by a cell, which arrives as a comma. */
export function labelOf(text: string): { label: Label; rest: string } | undefined {
  const [start = '', word = ''] = /^([^:,]{1,30})(?:[:,][\s,]*|$)/.exec(text) ?? [];
  const label = labels.find(([pattern]) => pattern.test(fold(word)))?.[1];
  return label && { label, rest: text.slice(start.length) };
}

interface Found {
  shelf: Shelf;
  item: Named;
}

function withoutCount(item: string): string {
  return item.replace(/^(an?|\d{1,2} ?x?) /i, '').trim();
}

function findItem(among: readonly Shelf[], written: string): Found | undefined {
  const bare = withoutCount(written);
  const spellings = [
    bare,
    bare.replace(/s$/i, ''),
    // Polish puts the adjective on either side.
    bare.split(' ').reverse().join(' '),
    // Specialist Weapon - Flail
    ...(among.includes('skills') ? [bare.split(/ - |: /)[0] as string] : []),
  ];
  for (const spelling of spellings) {
    for (const shelf of among) {
      const item = lookUp<Named>(shelves[shelf], spelling);
      if (item) return { shelf, item };
    }
  }
  return undefined;
}

/** Returns where in the entry it went, or undefined if there is no room. */
function put({ entry }: Draft, { shelf, item }: Found): (string | number)[] | undefined {
  if (singles.includes(shelf)) {
    if (entry[shelf] !== undefined && entry[shelf] !== item.id) return undefined;
    entry[shelf] = item.id;
    return [shelf];
  }
  const list = (entry[shelf] ?? []) as string[];
  if (shelf !== 'weapons' && list.includes(item.id)) return [shelf, list.indexOf(item.id)];
  if (list.length >= most.items) return undefined;
  entry[shelf] = [...list, item.id];
  return [shelf, list.length];
}

function hinted(among: readonly Shelf[], item: string): Words {
  const names = among.flatMap((shelf) =>
    shelves[shelf].flatMap(({ name }) => languages.map((language) => speaker(language)(name))),
  );
  const bare = withoutCount(item);
  const known = nearest(bare, names);
  return known && Math.abs(known.length - bare.length) <= 3 && fold(known)[0] === fold(bare)[0]
    ? say('perhaps', { item, known })
    : item;
}

/** Puts one item of a list into the draft, and returns what is left of it for the notes. */
function readItem(
  draft: Draft,
  among: readonly Shelf[],
  value: string,
  line: number,
): { unknown: string[]; note?: string } {
  const { name } = draft;
  const warn = (words: Words): number => draft.warnings.push({ line, words });
  const chance = /^\d{1,3} ?% (?:chance of |szans na )?/i;
  const bracket = /[([].*/.exec(value)?.[0] ?? '';
  const bare = value.slice(0, value.length - bracket.length).replace(chance, '');
  const options = bare.split(/ (?:or|lub|albo|oder) /i).map((option) => findItem(among, option));
  const found = findItem(among, bare) ?? options.find((option) => option !== undefined);
  if (!found) {
    const parts = splitOutside(value.replace(/ (?:and|with|i|oraz|und|&) /gi, ','));
    if (parts.length < 2 || !parts.some((part) => findItem(among, part.replace(/[([].*/, ''))))
      return { unknown: [value] };
    const rest = parts.map((part) => readItem(draft, among, part, line));
    return { unknown: rest.flatMap(({ unknown }) => unknown), ...(rest.some(({ note }) => note) && { note: value }) };
  }
  const path = put(draft, found);
  if (!path) return { unknown: [value] };
  if (found.shelf === 'weapons' && /^[2-9] ?x? /.test(bare)) put(draft, found);
  if (options.length > 1) {
    const choices = options.flatMap((option) =>
      option?.shelf === found.shelf ? [{ label: option.item.name, value: option.item.id }] : [],
    );
    draft.doubts.push({ path, line, words: say('eitherItem', { name, value }), options: choices });
  }
  if (chance.test(value) || /^[([]\d{1,3} ?%/.test(bracket)) warn(say('byChance', { name, value }));
  else if (bracket !== '' && found.shelf !== 'skills' && !/^[([](0\/)?1 ?(AP|PP)\b/i.test(bracket)) {
    warn(say('bracketIgnored', { name, value, item: found.item.name }));
    return { unknown: [], note: value };
  }
  return { unknown: [] };
}

/** More than anyone carries; the rest of a list goes to the notes unexamined. */
const mostItems = 60;
const mostHints = 8;

/** False if the text is no fit for its label. What has no rules of ours is kept in the notes. */
export function readList(draft: Draft, label: Label, text: string, line: number): boolean {
  if ('figure' in label) {
    const figure = /^(\d{1,2})\.?$/.exec(text)?.[1];
    if (figure !== undefined) draft.entry[label.figure] = Number(figure);
    return figure !== undefined;
  }
  const unknown: string[] = [];
  const notes: string[] = [];
  for (const [index, value] of splitOutside(text.replace(/\s+/g, ' ').replace(/\.$/, ''), ',;•').entries()) {
    if (isEmpty(value) || /^(none|brak|keine)$/i.test(value)) continue;
    const isCoin =
      label.shelves.includes('weapons') && value.length < 40 && /\p{L}/u.test(value) && penceOf(value) !== undefined;
    if (isCoin && String(draft.entry.coin).length < 100)
      draft.entry.coin = [draft.entry.coin, value].filter(Boolean).join(' ');
    else if (index >= mostItems || value.length > 200) unknown.push(value);
    else {
      const left = readItem(draft, label.shelves, value, line);
      unknown.push(...left.unknown);
      if (left.note) notes.push(left.note);
    }
  }
  if (unknown.length > 0) {
    const items = unknown.map((item, index) =>
      index + draft.warnings.length < mostHints ? hinted(label.shelves, item) : item,
    );
    draft.warnings.push({ line, words: say('keptAsNote', { name: draft.name, items }) });
  }
  const kept = [...notes, ...unknown].join(', ');
  if (kept !== '' && String(draft.entry.notes).length <= longest.notes)
    draft.entry.notes = [draft.entry.notes, kept].filter(Boolean).join('; ');
  return true;
}
