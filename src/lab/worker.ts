import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Words } from '../engine/words.ts';
import { systems } from '../systems/index.ts';
import { slice } from './runner.ts';
import { type Batch, Tallier } from './tally.ts';

export interface Task {
  system: string;
  /** The state as JSON, which crosses between threads far quicker than objects do. */
  state: string;
  seed: number;
  first: number;
  count: number;
}

/** A thrown `Refusal` would lose its words on the way out of the thread. */
export type Outcome = Batch | { refusal: Words };

let latest: { state: string; tallier: Tallier } | undefined;

// Tinypool calls a worker's default export.
export default function play({ system, state, seed, first, count }: Task): Outcome {
  if (latest?.state !== state) {
    const ruleset = systems.find(({ id }) => id === system) as Ruleset;
    latest = { state, tallier: new Tallier({ ruleset, state: JSON.parse(state) }) };
  }
  try {
    return latest.tallier.play(seed, first, count, slice);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.words };
    throw error;
  }
}
