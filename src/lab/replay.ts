import type { Encounter } from '../encounter/read.ts';
import { Refusal } from '../engine/refusal.ts';
import { lastRound, Simulation } from '../engine/simulate.ts';
import { Fight } from '../fight/fight.ts';
import { sayLab } from './text.ts';

/** A replay stores every fighter's changes at every step, so its cost grows with rounds times fighters squared. */
const largest = 500_000;

/** One simulated fight at the live table, at its start. It takes far longer than simulating it. */
export function replayOf(encounter: Encounter, seed: number, number: number): Fight {
  const { state } = new Simulation(encounter.ruleset, encounter.state).fight(seed, number);
  const fighters = state.fighters.length;
  const rounds = Math.min(state.round, lastRound);
  const limit = Math.floor(largest / fighters ** 2);
  if (rounds > limit) throw new Refusal(sayLab('longReplay', { fighters, rounds, limit }));
  return Fight.replay(encounter, seed, number);
}
