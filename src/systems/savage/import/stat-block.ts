import { splitOutside } from '../../../engine/paste/lines.ts';
import type { Imported, Importer } from '../../../engine/roster.ts';
import { speaker } from '../../../engine/speak.ts';
import { sayImport } from '../text/import.ts';
import { saySheet } from '../text/sheet.ts';
import {
  type Block,
  blocksOf,
  depthAfter,
  detectStatBlock,
  isPolish,
  isProse,
  looksLikeName,
  type Piece,
} from './blocks.ts';
import { Draft, splitBracket } from './draft.ts';
import { addGear, addWeapon, statsIn } from './gear.ts';

/** One more than a paste may hold, so that the limit is reported. */
const mostBlocks = 501;
/** No list on a stat block comes near these. */
const mostLines = 200;
const longestLine = 5000;

const nothing = /^(?:-{1,2}|none|brak|n\/a)?[.;,]?$/i;
const figureMark = /[([]? ?\b(?:wild ?card|wc|figura)\b ?[)\]]?:?|[♠★☆✪]/i;
const extraMark = /[([] ?(?:extra|blotka) ?[)\]]/i;

interface Item {
  line: number;
  text: string;
}

function trimmed(text: string): string {
  return text.replace(/^[\s,;:.]{1,9}|[\s,;.]{1,9}$/g, '');
}

/** Joins a line to the one before, mending a word that was hyphenated across them. */
function joined(before: string, after: string): string {
  if (!/\p{L}-$/u.test(before.slice(-2))) return `${before} ${after}`.trim();
  return /^\p{Ll}/u.test(after) || before === before.toUpperCase() ? before.slice(0, -1) + after : before + after;
}

function stray(draft: Draft, piece: Piece): void {
  draft.line = piece.number;
  draft.skip(piece.raw, sayImport('stray'));
}

/** The lines that carry a list on. It ends at a full stop, a blank line or a label that we do not know. */
function listLines(draft: Draft, part: readonly Piece[]): Item[] {
  const lines: Item[] = [];
  let ended = false;
  for (const piece of part) {
    const last = lines.at(-1);
    const unfinished = last !== undefined && (depthAfter(last.text) > 0 || /\p{L}-$/u.test(last.text.slice(-2)));
    if (piece.body === '') ended ||= last !== undefined && !unfinished && !last.text.endsWith(',');
    else if (unfinished && !ended && last.text.length < longestLine) last.text = joined(last.text, piece.body);
    else if (piece.label || !(ended || last?.text.endsWith('.') || /^[^(),]{1,30}:(?! ?[dk]\d)/.test(piece.body)))
      lines.push({ line: piece.number, text: piece.body });
    else {
      ended = true;
      stray(draft, piece);
    }
  }
  return lines.filter(({ line, text }) => {
    draft.line = line;
    return draft.hasRoom(text.split(/[,;]| [dk]\d+ /).length, text);
  });
}

function readTraits(draft: Draft, field: 'attributes' | 'skills', lines: readonly Item[]): void {
  const rated = /(?<![\p{L}\d])[dkw]\d{1,2}(?: ?[+-] ?\d{1,2})?(?: ?\([azt]\))?(?![\p{L}\d])/giu;
  let carried: Item = { line: 0, text: '' };
  const giveUp = ({ line, text }: Item): void => {
    draft.line = line;
    if (!nothing.test(trimmed(text))) draft.skip(trimmed(text), sayImport('notTrait'));
  };
  for (const { line, text: own } of lines) {
    const text = `${carried.text} ${own}`;
    let start = 0;
    for (const { 0: die, index } of text.matchAll(rated)) {
      const before = splitOutside(text.slice(start, index), ',;');
      const name = trimmed(before.pop() ?? '');
      for (const rest of before) giveUp({ line, text: rest });
      draft.line = line;
      if (name === '') giveUp({ line, text: die });
      else draft.addTrait(field, name, splitBracket(die)[0]);
      start = index + die.length;
    }
    if (start === 0 && own.length > 40) giveUp({ line, text: own });
    else carried = { line: start === 0 && trimmed(carried.text) !== '' ? carried.line : line, text: text.slice(start) };
  }
  giveUp(carried);
}

/** `add` says whether it knew the item. An item that it does not know may go on in the next line. */
function readList(draft: Draft, lines: readonly Item[], add: (item: string) => boolean): void {
  let carried: Item | undefined;
  lines.forEach(({ line, text }, place) => {
    const items = splitOutside(carried ? `${carried.text} ${text}` : text, ',;').map(trimmed);
    const next = lines[place + 1]?.text;
    const wraps = next !== undefined && !/[,;]$/.test(text);
    const alone = place > 0 && items.length === 1 && !carried && !/[,;]$/.test(lines[place - 1]?.text ?? '');
    draft.line = line;
    carried = undefined;
    items.forEach((item, index) => {
      const last = wraps && index === items.length - 1 && !item.endsWith(')');
      if (nothing.test(item)) return;
      if (last && (next.startsWith('(') || !add(item))) carried = { line, text: item };
      else if (last || add(item)) return;
      else if (alone) draft.skip(item, sayImport('stray'));
      else draft.keep(item);
    });
  });
}

function readFigure(draft: Draft, [first, ...rest]: readonly Piece[]): void {
  if (!first?.label) return;
  // The number may have slipped to the next line.
  const wrapped =
    (first.body === '' || (first.label === 'toughness' && rest[0]?.body.startsWith('('))) && rest.length > 0;
  const text = trimmed(wrapped ? `${first.body} ${rest[0]?.body}` : first.body);
  const [all = '', value, armor] =
    /^([+-]? ?\d{1,3})(?![\d/]|[.,]\d)["”″]?(?: ?\( ?\+?(\d{1,3}) ?\))?/.exec(text) ?? [];
  const field = first.label as 'pace' | 'parry' | 'toughness' | 'size' | 'charisma';
  draft.line = first.number;
  if (value === undefined) {
    if (field !== 'charisma' || !nothing.test(text)) draft.skip(first.raw, sayImport('notFigure'));
  } else if (field === 'charisma') draft.keep(`${/charyzma/i.test(first.text) ? 'Charyzma' : 'Charisma'} ${value}`);
  else {
    draft.set(field, Number(value.replace(' ', '')), first.raw);
    if (field === 'toughness' && armor !== undefined) draft.set('armor', Number(armor), first.raw);
    const left = trimmed(text.slice(field === 'toughness' || armor === undefined ? all.length : value.length));
    if (left !== '') draft.skip(left, sayImport('stray'));
  }
  for (const piece of rest.slice(wrapped ? 1 : 0)) if (piece.body !== '') stray(draft, piece);
}

function abilityItems(draft: Draft, part: readonly Piece[]): Item[] {
  const items: Item[] = [];
  const bulleted = part.some((piece) => piece.bulleted && !piece.label);
  let gap = false;
  for (const piece of part) {
    const last = items.at(-1);
    const [first = '', ...more] = piece.body.split('•').map((text) => text.trim());
    const headed = /^\p{L}[^:.]{0,40}:/u.test(first) && (!bulleted || gap) && depthAfter(last?.text ?? '') === 0;
    const bare =
      !bulleted &&
      looksLikeName(piece) &&
      /^\P{Ll}/u.test(first) &&
      (last?.text.endsWith('.') || !last?.text.includes(':'));
    if (first !== '') {
      if (!last || piece.bulleted || headed || bare) items.push({ line: piece.number, text: first });
      else if (gap || last.text.length > longestLine) stray(draft, piece);
      else last.text = joined(last.text, first);
    }
    items.push(...more.map((text) => ({ line: piece.number, text })));
    gap = piece.body === '' && items.length > 0;
  }
  return items;
}

function readAbility(draft: Draft, { line, text }: Item): void {
  draft.line = line;
  if (!draft.hasRoom(1, text)) return;
  const [, heading = text, description = ''] = /^([^:]{1,60}):(.*)$/.exec(text) ?? [];
  const name = trimmed(heading);
  const [, word, amount] = /^(armou?r|pancerz|size|rozmiar) ?:? ?\(?([+-]? ?\d{1,2})\b/i.exec(text) ?? [];
  if (word !== undefined && amount !== undefined) {
    const field = /^[sr]/i.test(word) ? 'size' : 'armor';
    // The Armor in brackets after Toughness holds this one already.
    if (draft.entry[field] === undefined) draft.set(field, Number(amount.replace(' ', '')), text);
  } else if (/^(?:wild ?card|figura)$/i.test(name)) draft.entry.kind = 'figure';
  else if (!nothing.test(text) && !draft.addEdge(name) && !addNaturalWeapon(draft, name, description.trim(), text))
    draft.keep(text, name);
}

/** Damage counts only where it opens the description: a die further on is some other rule's. */
function addNaturalWeapon(draft: Draft, heading: string, description: string, text: string): boolean {
  const [name, inside] = description === '' ? splitBracket(heading) : [heading, description];
  if (!/^(?:(?:damage|obra[zż]enia):? )?(?:(?:str|si|strength|si[lł]a)(?:\.? ?[+-]|[.,]|$)|[1-9][dk]\d)/i.test(inside))
    return false;
  const [stats = ''] = inside.split(/\. (?=\p{L})(?!ap|pp)/iu);
  if (!addWeapon(draft, name, { ...statsIn(stats), natural: true }, text)) return false;
  if (trimmed(inside.slice(stats.length)) !== '') draft.keep(text, name);
  return true;
}

function readPart(draft: Draft, whole: readonly Piece[]): void {
  const fits = (piece: Piece, index: number): boolean => index < mostLines && piece.body.length <= longestLine;
  const part = whole.filter(fits);
  const label = whole[0]?.label;
  for (const [index, piece] of whole.entries()) if (!fits(piece, index) && piece.body !== '') stray(draft, piece);
  if (label === 'attributes' || label === 'skills') readTraits(draft, label, listLines(draft, part));
  else if (label === 'edges' || label === 'hindrances')
    readList(draft, listLines(draft, part), (item) => draft.addEdge(item));
  else if (label === 'gear') readList(draft, listLines(draft, part), (item) => addGear(draft, item));
  else if (label === 'abilities') for (const item of abilityItems(draft, part)) readAbility(draft, item);
  else readFigure(draft, part);
}

function nameIn({ body }: Piece): string {
  return trimmed(body.replace(figureMark, ' ').replace(extraMark, ' ').replace(/ {2,}/g, ' ')).replace(/^- | -$/, '');
}

/** Of several short lines, the name is the last that is set like one. */
function pickName(names: readonly Piece[]): Piece | undefined {
  const isSetApart = ({ text, body }: Piece): boolean =>
    text.startsWith('#') || body.split(' ').length <= 2 || !/ \p{Ll}{4}/u.test(body);
  return names.findLast(({ text }) => text.startsWith('#')) ?? names.findLast(isSetApart) ?? names[0];
}

function readBlock(result: Imported, block: Block): void {
  const start = block.parts[0]?.[0]?.number ?? 1;
  const draft = new Draft(result, start);
  const head = block.head.filter(({ body }) => body !== '');
  const isSentence = ({ body }: Piece): boolean => body.endsWith('.') && body.split(' ').length > 3;
  const names = block.head
    .filter((piece, index) => piece.body !== '' && !isProse(block.head, index))
    .filter(
      (piece) =>
        !piece.label && !isSentence(piece) && looksLikeName({ ...piece, body: nameIn(piece), bulleted: false }),
    )
    .slice(-20);
  const title = pickName(names);
  const name = title ? nameIn(title) : speaker(isPolish(block) ? 'pl' : 'en')(sayImport('unnamed'));
  const marks = head.filter((piece) => piece === title || nameIn(piece) === '');
  const at = title ? head.indexOf(title) : -1;
  for (const [index, piece] of head.entries())
    if ((index < at || piece.label) && !marks.includes(piece)) stray(draft, piece);
  const prose = head.slice(at + 1).filter((piece) => !piece.label && !marks.includes(piece));

  if (marks.some(({ body }) => figureMark.test(body))) draft.entry.kind = 'figure';
  else if (marks.some(({ body }) => extraMark.test(body))) draft.entry.kind = 'extra';
  for (const part of block.parts.slice(0, mostLines)) readPart(draft, part);
  for (const piece of block.parts.slice(mostLines).flat()) stray(draft, piece);

  const fighter = result.fighters.length;
  const line = title?.number ?? start;
  if (!title) result.warnings.push({ line, words: sayImport('noName', { name }) });
  if (names.length > 1) {
    const options = [...new Set([name, ...names.map(nameIn)])].map((value) => ({ label: value, value }));
    result.doubts.push({ fighter, path: ['name'], line, words: sayImport('whichName'), options });
  }
  if (draft.entry.kind === undefined) {
    const options = (['extra', 'figure'] as const).map((value) => ({ label: saySheet(value), value }));
    result.doubts.push({ fighter, path: ['kind'], line, words: sayImport('whichKind', { name }), options });
  }
  draft.finish(name, prose.map(({ body }) => body).join(' '));
}

export const statBlocks: Importer = {
  id: 'stat-block',
  label: sayImport('statBlock'),
  detect: detectStatBlock,
  read(text) {
    const result: Imported = { fighters: [], unread: [], warnings: [], doubts: [] };
    const { blocks, loose } = blocksOf(text);
    for (const piece of loose) if (piece.body !== '') stray(new Draft(result, piece.number), piece);
    for (const block of blocks.slice(0, mostBlocks)) readBlock(result, block);
    result.unread.sort((one, other) => one.line - other.line);
    return result;
  },
};
