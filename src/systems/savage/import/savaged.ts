import { isMap } from '../../../engine/entries.ts';
import { cleanText } from '../../../engine/paste/lines.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Imported, Importer } from '../../../engine/roster.ts';
import { speaker } from '../../../engine/speak.ts';
import { sayImport } from '../text/import.ts';
import { Draft } from './draft.ts';
import { addGear, addWeapon, statsIn } from './gear.ts';

type Json = Readonly<Record<string, unknown>>;

const mostCharacters = 501;
const longestList = 200;

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number'
    ? cleanText(String(value).slice(0, 200)).replace(/\s+/g, ' ')
    : '';
}

/** The items of a list, less placeholders such as `(Unskilled)`. */
function itemsOf(list: unknown): (Json & { name: string })[] {
  const items = Array.isArray(list) ? list.slice(0, longestList).filter(isMap) : [];
  return items
    .map((item) => ({ ...item, name: textOf(item.name) || textOf(item.label) || '?' }))
    .filter(({ name }) => /^[^(]/.test(name));
}

function readWeapons(draft: Draft, name: string, character: Json): void {
  const carried = itemsOf(character.weapons);
  const equipped = carried.filter((weapon) => weapon.equipped === true);
  for (const weapon of [...equipped, ...carried.filter((other) => !equipped.includes(other))]) {
    const figures = ['ap', 'rof', 'reach', 'shots']
      .filter((key) => Number(textOf(weapon[key])) > 0)
      .map((key) => `${key} ${textOf(weapon[key])}`);
    const details = [textOf(weapon.damage), textOf(weapon.range), ...figures].join(', ');
    const written = `${weapon.name} (${details})`;
    if (!addWeapon(draft, weapon.name, statsIn(details), written)) draft.keep(written, weapon.name);
  }
  if (equipped.length === 0 && (draft.entry.weapons?.length ?? 0) > 1) draft.warn(sayImport('noneEquipped', { name }));
}

function readCharacter(result: Imported, character: Json): void {
  const draft = new Draft(result, 1);
  const name = textOf(character.name) || speaker('en')(sayImport('unnamed'));
  if (textOf(character.name) === '') draft.warn(sayImport('noName', { name }));
  const figure = character.wildcard === true;
  draft.entry.kind = figure ? 'figure' : 'extra';
  for (const field of ['attributes', 'skills'] as const) {
    // `value` has `mod` in it already.
    for (const trait of itemsOf(character[field])) draft.addTrait(field, trait.name, textOf(trait.value));
  }
  const totals = {
    pace: 'paceTotal',
    parry: 'parryTotal',
    toughness: 'toughnessTotal',
    armor: 'armorValue',
    size: 'size',
  } as const;
  for (const [field, key] of Object.entries({
    ...totals,
    ...(figure && { wounds: 'woundsMax', bennies: 'bennies' }),
  })) {
    const written = textOf(character[key]);
    const value = field === 'wounds' && written === '1' ? Number.NaN : Number(written);
    const usual = value === 0 && (field === 'armor' || field === 'size');
    if (written !== '' && !usual) draft.set(field as keyof typeof totals, value, `${key}: ${written}`);
  }
  for (const { name: edge } of ['edges', 'hindrances', 'abilities'].flatMap((key) => itemsOf(character[key]))) {
    if (!draft.addEdge(edge)) draft.keep(edge);
  }
  readWeapons(draft, name, character);
  for (const shield of itemsOf(character.shields).filter(({ equipped }) => equipped !== false)) {
    if (!addGear(draft, shield.name)) draft.keep(shield.name);
  }
  draft.finish(name, '');
}

/** Drops the code fence that a chat puts around it. */
function unfenced(text: string): string {
  return text
    .trim()
    .replace(/^```\w{0,10}\s/, '')
    .replace(/```$/, '')
    .trim();
}

function parse(text: string): unknown {
  try {
    return JSON.parse(unfenced(text));
  } catch {
    throw new Refusal(sayImport('notJson'));
  }
}

export const savagedJson: Importer = {
  id: 'savaged-us',
  label: sayImport('savaged'),
  detect: (text) =>
    /^[[{]/.test(unfenced(text)) && /"(?:attribute_assignments|parryTotal|toughnessTotal|wildcard)"/.test(text) ? 1 : 0,
  read(text) {
    const result: Imported = { fighters: [], unread: [], warnings: [], doubts: [] };
    const data = parse(text);
    for (const [index, character] of (Array.isArray(data) ? data.slice(0, mostCharacters) : [data]).entries()) {
      if (isMap(character) && 'attribute_assignments' in character) throw new Refusal(sayImport('builderSave'));
      if (isMap(character) && Array.isArray(character.attributes)) readCharacter(result, character);
      else result.unread.push({ line: 1, text: `[${index}]`, reason: sayImport('notCharacter') });
    }
    return result;
  },
};
