import { fighterAt } from '../../engine/state.ts';
import type { SavageFighter, SavageState } from './types.ts';

// The order of turns in a round.

export function goesBefore(one: SavageFighter, other: SavageFighter): boolean {
  return one.card === other.card ? one.rank < other.rank : one.card > other.card;
}

/** Gives him the place that his card earns, but none before `earliest`. */
export function enqueue(state: SavageState, fighter: SavageFighter, earliest: number): void {
  const queue = state.queue;
  let place = queue.length;
  queue.push(fighter.id);
  for (; place > earliest && goesBefore(fighter, fighterAt(state, queue[place - 1] as number)); place--) {
    queue[place] = queue[place - 1] as number;
  }
  queue[place] = fighter.id;
}

/** Moves him to now, or with a `delay` of 1 to just after the turn that is up. */
export function cutIn(state: SavageState, fighter: SavageFighter, delay: number): void {
  const from = state.queue.indexOf(fighter.id);
  if (from >= 0) state.queue.splice(from, 1);
  if (from >= 0 && from < state.next) state.next--;
  state.queue.splice(state.next + delay, 0, fighter.id);
}

export function hasTurnComing(fighter: SavageFighter): boolean {
  if (fighter.status !== 'fighting') return fighter.bleeding && fighter.phase === 'waiting';
  return fighter.phase === 'waiting' || fighter.phase === 'acting' || fighter.ambushing;
}

/** The place of the turn that is up, or the queue's length once the round is over. */
export function placeNow(state: SavageState): number {
  let place = state.next;
  while (place < state.queue.length && !hasTurnComing(fighterAt(state, state.queue[place] as number))) place++;
  return place;
}
