import { fighterAt, whim } from '../../engine/state.ts';
import { asRolled } from '../../engine/table.ts';
import type { Terms } from '../../engine/terms.ts';
import { type Details, freely } from './action.ts';
import { attackCheck, hurt, land } from './attack.ts';
import { paysFor } from './bennies.ts';
import { confirmsCritical, degreeOf, hasWildDie, plainRoll, success } from './checks.ts';
import { traitDice } from './dice.ts';
import { termsFor } from './figures.ts';
import { ratingOf } from './form.ts';
import { attackModifier, numberToHit, skillFor } from './modifiers.ts';
import { neighboursOf, reachOf } from './neighbours.ts';
import { term } from './text/terms.ts';
import type { SavageFighter, SavagePlay, Weapon } from './types.ts';

// Attacks whose dice must be told apart: Frenzy, Sweep, a Rate of Fire, a shot into a melee.

const skillDie = plainRoll('attack-die', asRolled);
const wildDie = plainRoll('wild-die', asRolled);

interface Throw {
  /** The skill dice as they fell. */
  faces: number[];
  /** The same, once the Wild Die has replaced the worst. */
  values: number[];
  critical: boolean;
}

function throwOnce(
  play: SavagePlay,
  fighter: SavageFighter,
  weapon: Weapon,
  count: number,
  needed: number,
  terms: Terms,
): Throw {
  const { table, rules } = play;
  const dice = traitDice(ratingOf(fighter, skillFor(weapon)).sides, false, rules.explosions);
  const faces = Array.from({ length: count }, () => table.roll(skillDie, dice, fighter, 0, 0, terms));
  const values = [...faces];
  const ones = faces.filter((face) => face === 1).length;
  if (!hasWildDie(play, fighter)) {
    const matters = rules.wildDie && ones * 2 > count && Math.max(...faces) >= needed;
    return { faces, values, critical: matters && confirmsCritical(play, fighter) };
  }
  const wild = table.roll(wildDie, traitDice(6, false, rules.explosions), fighter);
  const worst = Math.min(...faces);
  values[faces.indexOf(worst)] = Math.max(worst, wild);
  return { faces, values, critical: wild === 1 && (ones + 1) * 2 > count + 1 };
}

/** A Benny rerolls all the dice, and the throw that does more is kept. `needed` is what a die must show. */
function throwVolley(
  play: SavagePlay,
  fighter: SavageFighter,
  weapon: Weapon,
  count: number,
  needed: number,
  terms: Terms,
): Throw {
  const worth = ({ values }: Throw): number =>
    values.reduce((sum, value) => sum + Math.min(2, degreeOf(value, needed)), 0);
  let best = throwOnce(play, fighter, weapon, count, needed, terms);
  while (!best.critical && worth(best) < 2 * count && paysFor(attackCheck.reroll, play, fighter, worth(best) === 0)) {
    const elan = 2 * fighter.profile.edges.elan;
    const again = throwOnce(play, fighter, weapon, count, needed - elan, terms);
    again.values = again.values.map((value) => value + elan);
    if (again.critical || worth(again) > worth(best)) best = again;
  }
  if (best.critical) play.table.log?.push({ type: 'critical-failure', fighter: fighter.id });
  return best;
}

export function bystanders(play: SavagePlay, shooter: SavageFighter, target: SavageFighter): SavageFighter[] {
  return neighboursOf(play.state, target).filter((other) => other !== shooter);
}

function stray(play: SavagePlay, shooter: SavageFighter, target: SavageFighter, weapon: Weapon): void {
  const near = bystanders(play, shooter, target);
  const victim = near[whim(play.state, near.length)];
  if (victim === undefined) return;
  play.table.log?.push({ type: 'stray', fighter: shooter.id, target: victim.id });
  hurt(play, shooter, victim, weapon, freely, false);
}

/** `count` skill dice, each an attack of its own. */
export function volley(
  play: SavagePlay,
  attacker: SavageFighter,
  target: SavageFighter,
  weapon: Weapon,
  details: Details,
  offHand: boolean,
  count: number,
): void {
  const second = details.second < 0 ? target : fighterAt(play.state, details.second);
  const terms = termsFor(play);
  // The dice fall together, so what the first hit does cannot help the second.
  const needs = (foe: SavageFighter, why?: Terms): number =>
    numberToHit(play, attacker, foe, weapon) - attackModifier(play, attacker, foe, weapon, details, offHand, why);
  const needed = [needs(target, terms), needs(second)] as const;
  const { faces, values, critical } = throwVolley(play, attacker, weapon, count, needed[0], terms);
  const strays = weapon.shotgun || count > 1 ? 2 : 1;
  values.forEach((value, die) => {
    const [foe, mark] = die % 2 === 0 ? [target, needed[0]] : [second, needed[1]];
    if (foe.status !== 'fighting' || attacker.status !== 'fighting') return;
    const degree = critical ? 0 : degreeOf(value, mark);
    land(play, attacker, foe, weapon, details, degree);
    if (weapon.ranged && degree < success && (faces[die] as number) <= strays) stray(play, attacker, foe, weapon);
  });
}

/** One roll against everyone in reach, friend or foe. */
export function sweep(
  play: SavagePlay,
  attacker: SavageFighter,
  target: SavageFighter,
  weapon: Weapon,
  details: Details,
): void {
  const others = neighboursOf(play.state, attacker, reachOf(attacker, weapon)).filter((other) => other !== target);
  const terms = termsFor(play);
  const penalty = term(terms, 'sweep', attacker.profile.edges.sweep === 2 ? 0 : -2);
  const victims = [target, ...others].map((victim) => {
    const modifier = attackModifier(
      play,
      attacker,
      victim,
      weapon,
      details,
      false,
      victim === target ? terms : undefined,
    );
    return { victim, needed: numberToHit(play, attacker, victim, weapon) - modifier - penalty };
  });
  const { values, critical } = throwVolley(play, attacker, weapon, 1, victims[0]?.needed ?? 0, terms);
  for (const { victim, needed } of victims) {
    if (attacker.status === 'fighting')
      land(play, attacker, victim, weapon, details, critical ? 0 : degreeOf(values[0] as number, needed));
  }
}
