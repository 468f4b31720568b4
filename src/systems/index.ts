import type { Ruleset } from '../engine/ruleset.ts';

/** The games that ship. A new game is a folder beside these and a line here. */
export const systems: readonly Ruleset[] = [];
