import { isJoker } from '../../engine/cards.ts';
import { modified } from '../../engine/effects.ts';
import { isWithin } from '../../engine/space.ts';
import { fighterAt } from '../../engine/state.ts';
import type { Terms } from '../../engine/terms.ts';
import type { InjuryId } from './data/injuries.ts';
import { fighting, isUnskilled, type Rating, stepped, strength, type Trait, unskilled, vigor } from './data/traits.ts';
import { sayTerm, term } from './text/terms.ts';
import {
  type BodyArea,
  bound,
  free,
  type Hooks,
  type SavageFighter,
  type SavagePlay,
  type Shield,
  type Weapon,
} from './types.ts';

// The numbers on a fighter's sheet, as they stand now.

const commandRange = 5;

export function termsFor(play: SavagePlay): Terms {
  return play.table.log === undefined ? undefined : [];
}

export function isHero({ state }: SavagePlay, fighter: SavageFighter): boolean {
  return state.scene.sides[fighter.side]?.players === true;
}

export function knowsHisWounds({ state }: SavagePlay, fighter: SavageFighter): boolean {
  return state.scene.sides[fighter.side]?.disclosure === 'numbers';
}

function countInjuries(fighter: SavageFighter, id: string): number {
  let count = 0;
  for (const injury of fighter.injuries) if (injury.id === id) count++;
  return count;
}

export function isInjured(fighter: SavageFighter, id: InjuryId): boolean {
  return fighter.injuries.length > 0 && countInjuries(fighter, id) > 0;
}

function altered(fighter: SavageFighter, trait: Trait, rating: Rating): Rating {
  const steps = Number(fighter.berserk && trait === strength) - countInjuries(fighter, trait.id);
  return steps === 0 ? rating : stepped(rating, steps);
}

export function ratingOf(fighter: SavageFighter, trait: Trait): Rating {
  const rating = fighter.profile.traits[trait.id] ?? unskilled;
  return fighter.berserk || fighter.injuries.length > 0 ? altered(fighter, trait, rating) : rating;
}

function half({ sides, bonus }: Rating): number {
  return (sides >> 1) + (sides === 12 && bonus > 0 ? bonus >> 1 : 0);
}

export function hasJoker(play: SavagePlay, fighter: SavageFighter): boolean {
  return isJoker(fighter.card) && play.rules.jokers;
}

export function sizeOf({ profile }: SavageFighter): number {
  return profile.size + profile.edges.brawny;
}

/** The Wound that puts him out of the fight. */
export function woundLimit(rules: Hooks, { profile }: SavageFighter): number {
  return profile.points + (profile.figure && rules.dying !== null ? 1 : 0);
}

export function woundPenalty(play: SavagePlay, fighter: SavageFighter): number {
  if (fighter.wounds === 0) return 0;
  const { nervesOfSteel, undead, construct } = fighter.profile.edges;
  const ignored = nervesOfSteel + Math.max(undead, construct) + Number(fighter.berserk);
  return Math.max(0, Math.min(fighter.wounds, play.rules.worstWoundPenalty) - ignored);
}

function woundTerm(play: SavagePlay, fighter: SavageFighter, terms: Terms): number {
  if (fighter.wounds === 0) return 0;
  const secret = terms !== undefined && !knowsHisWounds(play, fighter);
  return term(terms, 'wounds', 0 - woundPenalty(play, fighter), secret ? -1 : undefined);
}

/** The die types by which his Strength falls short of a minimum. */
export function shortfall(fighter: SavageFighter, minStrength: number): number {
  if (minStrength <= 4) return 0;
  return Math.max(0, ((minStrength - ratingOf(fighter, strength).sides) >> 1) - fighter.profile.edges.brawny);
}

function burden(fighter: SavageFighter): number {
  const { armour, shield } = fighter.profile;
  let steps = shield === null ? 0 : shortfall(fighter, shield.minStrength);
  for (let layer = 0; layer < armour.length; layer++) steps += shortfall(fighter, armour[layer]?.minStrength ?? 0);
  return steps;
}

export function weaponAt(fighter: SavageFighter, index: number): Weapon {
  return fighter.profile.weapons[index] as Weapon;
}

/** What he would strike or parry with this instant. */
export function meleeWeapon(fighter: SavageFighter): Weapon {
  const held = weaponAt(fighter, fighter.wielded);
  return held.ranged ? weaponAt(fighter, fighter.profile.bare) : held;
}

/** A melee weapon's Parry, AP or Reach, which he loses if it is too heavy for him. */
export function benefit(fighter: SavageFighter, weapon: Weapon, value: number): number {
  return value > 0 && !weapon.ranged && shortfall(fighter, weapon.minStrength) > 0 ? 0 : value;
}

function hasOtherHand(fighter: SavageFighter): boolean {
  return !weaponAt(fighter, fighter.wielded).twoHands && !isInjured(fighter, 'arm');
}

export function shieldOf(fighter: SavageFighter): Shield | null {
  return fighter.profile.shield !== null && hasOtherHand(fighter) ? fighter.profile.shield : null;
}

export function offHandWeapon(fighter: SavageFighter): Weapon | null {
  const index = fighter.profile.offHand;
  if (index < 0 || index === fighter.wielded || !hasOtherHand(fighter) || fighter.dropped.includes(index)) return null;
  return weaponAt(fighter, index);
}

export function isArmed(fighter: SavageFighter): boolean {
  if (!meleeWeapon(fighter).fists || fighter.profile.edges.martialArtist > 0) return true;
  return shieldOf(fighter) !== null || offHandWeapon(fighter) !== null;
}

export function isDistracted(fighter: SavageFighter): boolean {
  return fighter.distracted > 0 || fighter.stunned || fighter.grip !== free;
}

export function isVulnerable({ state }: SavagePlay, fighter: SavageFighter): boolean {
  if (fighter.vulnerable > 0 || fighter.stunned || fighter.grip === bound) return true;
  return fighter.holds >= 0 && fighterAt(state, fighter.holds).grip === bound;
}

export function canReact(fighter: SavageFighter): boolean {
  return fighter.status === 'fighting' && !fighter.shaken && !fighter.stunned && fighter.grip !== bound;
}

/** 1 if he is an Extra and a leader with that Edge is near, else 0. */
export function led({ state }: SavagePlay, fighter: SavageFighter, edge: 'command' | 'fervor' | 'holdTheLine'): number {
  if (state.leaders.length === 0 || fighter.profile.figure) return 0;
  for (const id of state.leaders) {
    const leader = fighterAt(state, id);
    const inCharge = leader !== fighter && leader.side === fighter.side && leader.status === 'fighting';
    if (inCharge && leader.profile.edges[edge] > 0 && isWithin(leader, fighter, commandRange)) return 1;
  }
  return 0;
}

/** A number after the effects on it, rounded down. */
export function affected(
  play: SavagePlay,
  fighter: SavageFighter,
  stat: string,
  base: number,
  other: SavageFighter | undefined,
  terms: Terms,
): number {
  return Math.floor(modified(play, fighter, stat, base, other, terms));
}

/** All that is added to any roll of this Trait. */
export function traitModifier(
  play: SavagePlay,
  fighter: SavageFighter,
  trait: Trait,
  other: SavageFighter | undefined,
  terms: Terms,
): number {
  const rating = ratingOf(fighter, trait);
  let total = woundTerm(play, fighter, terms);
  if (rating.bonus !== 0) total += term(terms, isUnskilled(rating) ? 'unskilled' : 'die', rating.bonus);
  if (fighter.fatigue > 0) total += term(terms, 'fatigue', -Math.min(2, fighter.fatigue));
  if (isDistracted(fighter)) total += term(terms, 'distracted', -2);
  if (hasJoker(play, fighter)) total += term(terms, 'joker', 2);
  if (trait.linked === 'agility') total += term(terms, 'tooHeavy', 0 - burden(fighter));
  return affected(play, fighter, trait.id, affected(play, fighter, 'traits', total, other, terms), other, terms);
}

function weaponParry(fighter: SavageFighter, weapon: Weapon): number {
  const other = offHandWeapon(fighter);
  const bothHands =
    weapon.parryInTwoHands > 0 && other === null && fighter.profile.shield === null && hasOtherHand(fighter);
  const own = benefit(fighter, weapon, weapon.parry + (bothHands ? weapon.parryInTwoHands : 0));
  if (other === null) return own;
  const second = benefit(fighter, other, other.parry);
  return fighter.profile.edges.ambidextrous > 0 ? own + second : Math.max(own, second);
}

/** Parry from skill, gear and Edges alone: the figure that a stat block prints. */
export function printedParry(fighter: SavageFighter, terms: Terms): number {
  const { edges, parryShift } = fighter.profile;
  const skill = ratingOf(fighter, fighting);
  const weapon = meleeWeapon(fighter);
  let parry = term(terms, 'base', 2) + term(terms, 'halfFighting', isUnskilled(skill) ? 0 : half(skill));
  parry += term(terms, 'shield', shieldOf(fighter)?.parry ?? 0) + term(terms, 'weapon', weaponParry(fighter, weapon));
  if (weapon.trademark) parry += term(terms, 'trademark', 1);
  parry += term(terms, 'block', edges.block) + term(terms, 'weaponMaster', edges.weaponMaster);
  return parry + term(terms, 'stated', parryShift);
}

export function parryOf(play: SavagePlay, fighter: SavageFighter, other?: SavageFighter, terms?: Terms): number {
  let parry = printedParry(fighter, terms);
  if (fighter.defending) parry += term(terms, 'defending', 4);
  if (fighter.prone) parry += term(terms, 'prone', -2);
  return affected(play, fighter, 'parry', parry, other, terms);
}

/** Null is a gap in what he wears. */
export function armorOn({ profile }: SavageFighter, area: BodyArea | null): number {
  return Math.max(0, (area === null ? 0 : profile.worn[area]) + profile.naturalArmor);
}

/** The figure that a stat block prints, less its Armor. */
export function bareToughness(fighter: SavageFighter, terms: Terms): number {
  const { edges, toughnessShift } = fighter.profile;
  let toughness = term(terms, 'base', 2) + term(terms, 'halfVigor', half(ratingOf(fighter, vigor)));
  toughness += term(terms, 'size', sizeOf(fighter)) + term(terms, 'brawler', edges.brawler);
  return toughness + term(terms, 'undead', 2 * edges.undead) + term(terms, 'stated', toughnessShift);
}

export function toughnessOf(
  play: SavagePlay,
  fighter: SavageFighter,
  area: BodyArea | null = 'torso',
  ap = 0,
  other?: SavageFighter,
  terms?: Terms,
): number {
  const armor = armorOn(fighter, area);
  let toughness = bareToughness(fighter, terms) + term(terms, 'armor', armor);
  if (ap > 0) toughness += term(terms, 'ap', 0 - Math.min(ap, armor));
  if (fighter.berserk) toughness += term(terms, 'berserk', 2);
  toughness += term(terms, 'holdTheLine', led(play, fighter, 'holdTheLine'));
  return affected(play, fighter, 'toughness', toughness, other, terms);
}

export function paceOf(play: SavagePlay, fighter: SavageFighter, terms?: Terms): number {
  const { pace: own, edges } = fighter.profile;
  let pace = term(terms, 'base', own) + term(terms, 'fleetFooted', 2 * edges.fleetFooted);
  pace += woundTerm(play, fighter, terms) + term(terms, 'tooHeavy', 0 - burden(fighter));
  if (isInjured(fighter, 'leg')) pace += term(terms, 'injury', -1);
  pace = affected(play, fighter, 'pace', pace, undefined, terms);
  const least = Math.min(1, own);
  if (pace < least) terms?.push({ label: sayTerm('least'), value: least, op: '=' });
  return Math.max(least, pace);
}

export function runningDie(fighter: SavageFighter): number {
  return 6 + 2 * fighter.profile.edges.fleetFooted - (isInjured(fighter, 'leg') ? 2 : 0);
}
