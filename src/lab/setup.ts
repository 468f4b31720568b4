import type { Ruleset } from '../engine/ruleset.ts';
import type { FightState } from '../engine/state.ts';

/** Where simulated fights start: an encounter, or a live fight as it stands. */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly state: FightState;
}

/** Runners remember a setup by its identity, and a live fight may go on while its odds are worked out. */
export function snapshotOf({ ruleset, state }: Setup): Setup {
  return { ruleset, state: structuredClone(state) };
}

/** The side whose fortunes the lab follows: the first with players, else the first. */
export function partyOf(state: FightState): number {
  return Math.max(
    0,
    state.scene.sides.findIndex(({ players }) => players),
  );
}
