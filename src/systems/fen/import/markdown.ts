import { fold, lookUp, type Named } from '../../../engine/names.ts';
import { splitOutside, withoutBullet } from '../../../engine/paste/lines.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Entry, Imported, Importer } from '../../../engine/roster.ts';
import type { Words } from '../../../engine/words.ts';
import { armours, shields } from '../data/armour.ts';
import { attributeNames, skillNames } from '../data/skills.ts';
import { techniques } from '../data/techniques.ts';
import { unarmed, weapons } from '../data/weapons.ts';
import { sayImport } from '../text/import.ts';
import { headingsIn, type Outline, outlinesOf, type Row } from './outline.ts';

const longestName = 100;
const longestNotes = 5000;

/** Also as typed without umlauts: `Saebel`. */
function find<Item extends Named>(items: readonly Item[], word: string): Item | undefined {
  return lookUp(items, word) ?? lookUp(items, word.replace(/([aou])e/gi, '$1'));
}

/** Sheets shorten attributes as they please, so any three letters or more of one will do. */
function findAttribute(word: string): Named | undefined {
  const start = fold(word);
  const fits = ({ id, aliases = [] }: Named): boolean => [id, ...aliases].some((name) => fold(name).startsWith(start));
  return find(attributeNames, word) ?? (start.length >= 3 ? attributeNames.find(fits) : undefined);
}

/** A name without the mark of a sub-skill, or the brackets of a wiki link. */
function bare(name: string): string {
  return name
    .replace(/^(?:\\?_){1,4}/, '')
    .replace(/^\[([^\]]{1,200})\](?:\([^)]{0,500}\))?$/, '$1')
    .trim();
}

/** Gathers one sheet's rows into an entry. */
class SheetReader {
  private name = '';
  private readonly notes: string[] = [];
  private readonly attributes = new Map<string, number>();
  private readonly skills = new Map<string, { name: string; rating: number }>();
  private readonly techniques = new Set<string>();
  private readonly weapons = new Set<string>();
  private readonly worn = new Map<'armour' | 'shield', string>();
  private readonly result: Imported;

  constructor(result: Imported) {
    this.result = result;
  }

  read(row: Row): void {
    if (row.part === 'front') {
      if (!/^[\p{L} _-]{1,40}:|^- /u.test(row.text)) this.skip(row, sayImport('elsewhere'));
    } else if (row.part === 'elsewhere') this.skip(row, sayImport('elsewhere'));
    else if (row.header) this.readHeader(row);
    else if (row.cells.length === 0) return;
    else if (row.part === 'character') this.readCharacter(row);
    else if (row.part === 'gear') this.readGear(row);
    else if (row.part === 'advantages') this.readAdvantage(row);
    else this.readRating(row);
  }

  private skip({ number, raw }: Row, reason: Words): void {
    this.result.unread.push({ line: number, text: raw, reason });
  }

  private warn(line: number, words: Words): void {
    this.result.warnings.push({ line, words });
  }

  /** It means nothing, but one that looks like a value is pointed out. */
  private readHeader(row: Row): void {
    const [name = '', value = ''] = row.cells;
    const named = row.part === 'character' && fold(name) === 'name' && !/^(wert|value|)$/i.test(value);
    if (named || /^\d+$/.test(value)) this.skip(row, sayImport('header'));
  }

  private readCharacter({ cells: [key = '', ...rest] }: Row): void {
    if (/^(name|imie)$/.test(fold(key))) this.name ||= rest[0] ?? '';
    else this.notes.push(rest.length > 0 ? `${key}: ${rest.join(', ')}` : key);
  }

  private readRating(row: Row): void {
    const [written = '', value = ''] = row.cells;
    const name = bare(written);
    const attribute = row.part === 'attributes' ? findAttribute(name) : undefined;
    const skill = row.part === 'skills' ? find(skillNames, name) : undefined;
    if (!/^\+?\d{1,3}$/.test(value) || fold(name) === '' || name.length > longestName) {
      // A table that came through a spreadsheet has lost the rule under its header.
      const heads = row.first && !attribute && !skill && /^\p{L}+$/u.test(value);
      if (!heads) this.skip(row, sayImport('noRating'));
    } else if (row.part === 'attributes' && !attribute) this.skip(row, sayImport('otherAttribute'));
    else if (attribute ? this.attributes.has(attribute.id) : this.skills.has(skill?.id ?? fold(name))) {
      this.warn(row.number, sayImport('repeated', { name }));
    } else {
      const rating = Math.max(attribute ? 1 : 0, Math.min(5, Number(value)));
      if (rating !== Number(value)) this.warn(row.number, sayImport('clamped', { name, given: Number(value), rating }));
      if (attribute) this.attributes.set(attribute.id, rating);
      else this.skills.set(skill?.id ?? fold(name), { name: skill?.id ?? name, rating });
    }
  }

  private readAdvantage(row: Row): void {
    const [name = '', value = ''] = row.cells;
    const technique = find(techniques, bare(name));
    if (!technique) {
      if (!row.first || !/^\p{L}+$/u.test(value)) this.skip(row, sayImport('otherAdvantage'));
    } else if (this.techniques.has(technique.id)) this.warn(row.number, sayImport('repeated', { name }));
    else if (value !== '0') this.techniques.add(technique.id);
  }

  private readGear(row: Row): void {
    const isTable = /[|\t]/.test(row.text);
    const list = withoutBullet(row.text).replace(/^[\p{L} ]{1,30}:\s*(?=\d{0,3} ?×? ?\p{L})/u, '');
    for (const item of isTable ? row.cells.slice(0, 1) : splitOutside(list, ',;')) {
      const name = bare(item.replace(/^\d{1,3} ?[x×]? ?/, '').replace(/ \([^()]{0,100}\)$|: ?\d{1,3}$/, ''));
      const weapon = find(weapons, name);
      const piece = find(armours, name) ?? find(shields, name);
      const place = piece && 'bonus' in piece ? 'shield' : 'armour';
      const shown = isTable ? row : { ...row, raw: item };
      if (weapon) this.weapons.add(weapon.id);
      else if (!piece) this.skip(shown, sayImport('otherGear'));
      else if (this.worn.has(place)) this.skip(shown, sayImport('spare'));
      else this.worn.set(place, piece.id);
    }
  }

  private arms(line: number): string[] {
    if (this.weapons.size > 0) return [...this.weapons];
    const rating = ({ id }: Named): number => this.skills.get(id)?.rating ?? 0;
    const skilled = weapons
      .filter((weapon) => weapon !== unarmed && rating(weapon) > 0)
      .sort((a, b) => rating(b) - rating(a));
    const names = skilled.map(({ name }) => name);
    this.warn(line, skilled.length > 0 ? sayImport('weaponsFromSkills', { names }) : sayImport('noWeapon'));
    return skilled.map(({ id }) => id);
  }

  /** Undefined for a sheet without a single value. */
  entry({ line, title }: Outline): Entry | undefined {
    if (this.attributes.size + this.skills.size === 0) return undefined;
    const name = (this.name || title).slice(0, longestName).trim() || `Fen ${this.result.fighters.length + 1}`;
    if (!this.name && !title) this.warn(line, sayImport('noName', { name }));
    const missing = attributeNames.filter(({ id }) => !this.attributes.has(id)).map((attribute) => attribute.name);
    if (missing.length > 0) this.warn(line, sayImport('missing', { names: missing }));
    const skills = [...this.skills.values()];
    const others = skills.map((skill) => skill.name).filter((skill) => !skillNames.some(({ id }) => id === skill));
    if (others.length > 0) this.warn(line, sayImport('otherSkills', { names: others }));
    const arms = this.arms(line);
    const armour = this.worn.get('armour');
    return {
      name,
      attributes: Object.fromEntries(this.attributes),
      skills: Object.fromEntries(skills.map((skill) => [skill.name, skill.rating])),
      ...(this.techniques.size > 0 && { techniques: [...this.techniques] }),
      ...(arms.length > 0 && { weapons: arms }),
      ...(armour && { armour: [armour] }),
      ...(this.worn.has('shield') && { shield: this.worn.get('shield') }),
      ...(this.notes.length > 0 && { notes: this.notes.join('\n').slice(0, longestNotes) }),
    };
  }
}

export const markdownSheet: Importer = {
  id: 'fen-sheet',
  label: sayImport('label'),
  detect(text) {
    if (!text.includes('#')) return 0;
    const found = headingsIn(text);
    const tables = found.has('attributes') || found.has('skills');
    if (found.has('values')) return tables ? 0.95 : 0.3;
    return tables && /kraft|agilit(?:ä|ae?)t|geschick/i.test(text) ? 0.7 : 0;
  },
  read(text) {
    const result: Imported = { fighters: [], unread: [], warnings: [], doubts: [] };
    for (const outline of outlinesOf(text)) {
      const reader = new SheetReader(result);
      for (const row of outline.rows) reader.read(row);
      const entry = reader.entry(outline);
      if (entry) result.fighters.push(entry);
      else result.warnings.push({ line: outline.line, words: sayImport('noValues') });
    }
    if (result.fighters.length === 0) throw new Refusal(sayImport('noValues'));
    return result;
  },
};
