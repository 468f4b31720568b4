import { defined } from '../../../engine/entries.ts';
import { fold } from '../../../engine/names.ts';
import { splitOutside } from '../../../engine/paste/lines.ts';
import { armours, type Damage, readDamage, readRange, shields, weapons, writeDamage } from '../data/gear.ts';
import { readRating } from '../data/traits.ts';
import type { OwnWeapon } from '../entry/schema.ts';
import type { Weapon } from '../types.ts';
import { type Draft, recognise, splitBracket } from './draft.ts';

const die = String.raw`[1-9]?[dkw]\d{1,2}`;
const damagePattern = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?:strength|str|si[lł]a|si)(?!\p{L})\.?|${die})(?: ?[+-] ?(?:${die}|\d{1,2}(?! ?(?:parry|obron|ap\b|pp\b)))){0,6}(?![\p{L}\d])`,
  'iu',
);
const minimumPattern = /min\.? ?(?:str(?:ength)?|si(?:[lł]a)?)\.?:? ?([dk]\d{1,2})/i;
const rangePattern = /\d{1,4} ?\/ ?\d{1,4} ?\/ ?\d{1,4}/;

/** The number on either side of a word: `AP 2`, `+1 Parry`. */
function numberBy(details: string, word: string): number | undefined {
  const after = new RegExp(String.raw`(?<!\p{L})(?:${word}):? ?([+-]? ?\d{1,4})(?![\d/])`, 'iu');
  const before = new RegExp(String.raw`([+-] ?\d{1,2}) (?:do |to )?(?:${word})(?!\p{L})`, 'iu');
  const found = splitOutside(details, ',;')
    .map((part) => before.exec(part) ?? after.exec(part))
    .find(Boolean);
  return found?.[1] === undefined ? undefined : Number(found[1].replace(' ', ''));
}

function damageIn(details: string): Damage | undefined {
  const written = damagePattern.exec(details.replace(minimumPattern, ''))?.[0];
  return written === undefined ? undefined : readDamage(written);
}

type Stats = Omit<OwnWeapon, 'name' | 'from'>;

export function statsIn(details: string): Stats {
  const damage = damageIn(details);
  const minimum = readRating(minimumPattern.exec(details)?.[1] ?? '');
  return defined({
    damage: damage && writeDamage(damage),
    range: readRange(rangePattern.exec(details)?.[0] ?? '')?.join('/'),
    ap: numberBy(details, 'ap|pp'),
    parry: numberBy(details, 'parry|obron[ay]'),
    reach: numberBy(details, 'reach|odleg[lł]o[sś][cć]') ?? (/\breach\b/i.test(details) ? 1 : undefined),
    rof: numberBy(details, 'rof|szs'),
    shots: numberBy(details, 'shots|strza[lł]y|magazynek'),
    reload: numberBy(details, 'reload|prze[lł]adowanie'),
    twoHands: /two[- ]hand|2[- ]hand|dwur[eę]czn|obur[aą]cz/i.test(details) || undefined,
    minStrength: minimum && `d${minimum.sides}`,
  });
}

/** What is written and differs from the listed weapon. */
function changesTo(weapon: Weapon, stats: Stats): Stats {
  const listed: Record<string, unknown> = {
    ...weapon,
    damage: writeDamage(weapon),
    range: weapon.range.join('/'),
    minStrength: `d${weapon.minStrength}`,
    parry: weapon.parry + weapon.parryInTwoHands,
  };
  return Object.fromEntries(Object.entries(stats).filter(([key, value]) => listed[key] !== value));
}

/** Says whether it is a weapon: one that we list, or one whose damage is written. */
export function addWeapon(draft: Draft, name: string, stats: Stats, written: string): boolean {
  const listed = recognise(weapons, name);
  if (listed?.item.fists && (stats.damage ?? 'Str') === 'Str') return true;
  if (!listed && (stats.damage === undefined || name === '')) return false;
  const { range, ...inHand } = stats;
  // A dagger with a range is for stabbing first, and for throwing too.
  const alsoThrown = listed?.item.ranged === false && range !== undefined;
  const changes = listed ? changesTo(listed.item, alsoThrown ? inHand : stats) : stats;
  const asListed = listed !== undefined && Object.keys(changes).length === 0;
  draft.add('weapons', asListed ? listed.id : { name, ...(listed && { from: listed.id }), ...changes }, written);
  if (alsoThrown)
    draft.add('weapons', { name: `${name} ${range}`, from: listed.id, ...changes, range, thrown: true }, written);
  return true;
}

function bonusIn(details: string, word: string): number | undefined {
  const bare = /^\+ ?(\d{1,2})(?= ?(?:[,;]|$)| (?:to |na )?(?:torso|head|tu[lł][oó]w|g[lł]ow))/i.exec(details)?.[1];
  return numberBy(details, word) ?? (bare === undefined ? undefined : Number(bare));
}

function addShield(draft: Draft, name: string, details: string, written: string): boolean {
  const parry = bonusIn(details, 'parry|obron[ay]');
  const listed = recognise(shields, name) ?? shields.find(({ item }) => item.parry === parry);
  if (!listed && parry === undefined) return false;
  const cover = numberBy(details, 'cover|os[lł]on[ay]');
  const own = { name, from: listed?.id, parry, cover: cover === undefined ? undefined : Math.abs(cover) };
  const asListed =
    listed &&
    (parry ?? listed.item.parry) === listed.item.parry &&
    (own.cover ?? listed.item.cover) === listed.item.cover;
  draft.set('shield', asListed ? listed.id : defined(own), written);
  return true;
}

function addArmour(draft: Draft, name: string, details: string, written: string): boolean {
  const armor = bonusIn(details, 'armou?r|pancerza?');
  const listed = recognise(armours, name);
  if (listed && (armor ?? listed.item.armor) === listed.item.armor) draft.add('armour', listed.id, written);
  else if (armor === undefined || armor < 0 || name === '') return false;
  else {
    const covers = /helm|coif|kaptur|kapalin/.test(fold(name))
      ? ['head']
      : /greave|bracer|legging|nagolen|karwasz/.test(fold(name))
        ? ['limbs']
        : undefined;
    draft.add('armour', defined({ name, armor, covers }), written);
  }
  return true;
}

/** Says whether the item is a weapon, a shield or armour. */
export function addGear(draft: Draft, written: string): boolean {
  const [, first, rest] = afterBracket.exec(written) ?? beforeShield.exec(written) ?? [];
  if (first === undefined || rest === undefined) return addItem(draft, written);
  if (!addItem(draft, first)) draft.keep(first);
  // What follows `or` is not carried as well, so it goes to the notes, of which the preview tells.
  const also = /^(?:and|with|&|\+|i|oraz) (.+)/i.exec(rest)?.[1];
  if (also === undefined || !addGear(draft, also)) draft.keep(also ?? rest);
  return true;
}

const afterBracket = /^([^()]{1,80}\([^()]{0,200}\)) ?([^()\s].{0,400})$/;
const beforeShield = /^([^()]{1,80}) ((?:and|&|i|oraz) [^()]{0,40}(?:shield|tarcza|buckler|puklerz).{0,200})$/i;

function addItem(draft: Draft, written: string): boolean {
  const [counted, details] = splitBracket(written);
  const name = counted.replace(/^(?:\d{1,2} ?[x×]? |an? )| [x×] ?\d{1,2}$/i, '');
  if (/shield|tarcza|buckler|puklerz/i.test(name)) return addShield(draft, name, details, written);
  return addWeapon(draft, name, statsIn(details), written) || addArmour(draft, name, details, written);
}
