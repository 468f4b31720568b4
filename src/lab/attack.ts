import type { Encounter } from '../encounter/read.ts';
import { attackOdds } from '../engine/attack-odds.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Fighter } from '../engine/state.ts';
import { fightersNamed } from './cast.ts';
import { sayLab } from './text.ts';

export interface AttackReport {
  attacker: string;
  target: string;
  hit: number;
  anyHarm: number;
  meanHarm: number;
  meanHarmToAttacker: number;
  /** From each amount to its chance. A miss counts as 0. */
  harm: Record<string, number>;
  harmToAttacker: Record<string, number>;
  /** The chance of each of the game's own outcomes, such as `critical` or `shaken`. */
  marks: Record<string, number>;
  /** The chance dropped from dice that never stop. */
  cut: number;
}

function expected(chances: ReadonlyMap<number, number>, value: (amount: number) => number): number {
  return [...chances].reduce((sum, [amount, chance]) => sum + value(amount) * chance, 0);
}

/** Exact odds of one plain attack between two fresh fighters. `range` is a band's id or a distance. */
export function oddsOf(encounter: Encounter, attacker: string, target: string, range?: string | number): AttackReport {
  const one = fightersNamed(encounter, attacker)[0] as Fighter;
  const other = fightersNamed(encounter, target).find((fighter) => fighter !== one);
  if (!other) throw new Refusal(sayLab('self'));
  const distance = typeof range === 'string' && /^\d+([.,]\d+)?$/.test(range) ? Number(range.replace(',', '.')) : range;
  const odds = attackOdds(encounter.ruleset, encounter.state, one.id, other.id, distance);
  return {
    attacker: one.persona.name,
    target: other.persona.name,
    hit: odds.hit,
    anyHarm: expected(odds.harm, (amount) => Number(amount > 0)),
    meanHarm: expected(odds.harm, (amount) => amount),
    meanHarmToAttacker: expected(odds.harmToAttacker, (amount) => amount),
    harm: Object.fromEntries(odds.harm),
    harmToAttacker: Object.fromEntries(odds.harmToAttacker),
    marks: odds.marks,
    cut: odds.cut,
  };
}
