import { Refusal } from '../engine/refusal.ts';
import { playOf, type Ruleset } from '../engine/ruleset.ts';
import { fighterAt } from '../engine/state.ts';
import type { Play } from '../engine/table.ts';
import { type Attendant, type Input, LiveTable, suspended } from '../engine/tables/live.ts';
import type { Words } from '../engine/words.ts';
import { fightersIn, specOf } from './events.ts';
import type { Frame } from './journal.ts';
import { isUnseen } from './seats.ts';
import { say } from './text.ts';

/** One attempt at a step. */
export interface Run {
  /** As far as the step got. */
  frame: Frame;
  table: LiveTable;
  outcome: 'finished' | 'waiting' | 'failed';
  /** Why it failed. */
  reason?: Words;
  /** Set if it failed by refusing, and not by a fault. */
  refusal?: Refusal;
  /** The fighters of whom players know nothing, before the step and after. */
  unseen: number[];
}

export interface Work {
  /** True for a step of the GM's. */
  byGm: boolean;
  act(play: Play, frame: Frame): void;
}

/** A mistake in what was typed. It refuses the command, where a fault in the rules would only halt the fight. */
export class Mistyped extends Refusal {}

export function nextStep(ruleset: Ruleset): Work {
  return { byGm: false, act: (play) => ruleset.step(play) };
}

/** Answers nothing, for looking at a step without moving it on. */
export const onlooker: Attendant = { roll: () => undefined, card: () => undefined, byOrders: () => false };

/** A hidden fighter gives himself away by doing anything in public to, or with, someone who is seen. */
function revealActors(ruleset: Ruleset, { state }: Frame, table: LiveTable): void {
  if (!state.fighters.some(({ persona }) => persona.hidden)) return;
  for (const event of table.log) {
    const spec = specOf(ruleset, event);
    const named = spec?.to === 'all' ? fightersIn(spec, event).map((id) => fighterAt(state, id)) : [];
    if (named.some((fighter) => !isUnseen(fighter))) for (const { persona } of named) persona.hidden = false;
  }
}

/** Runs `work` on `frame`, which it changes whatever the outcome. */
export function runStep(
  ruleset: Ruleset,
  frame: Frame,
  work: Work,
  inputs: readonly Input[],
  attendant: Attendant,
): Run {
  const table = new LiveTable(inputs, frame.tally, work.byGm ? 'gm-' : '', attendant);
  const run: Run = { frame, table, outcome: 'finished', unseen: [] };
  const seenBefore = frame.state.fighters.map((fighter) => !isUnseen(fighter));
  try {
    work.act(playOf(ruleset, frame.state, table), frame);
  } catch (error) {
    if (error instanceof Mistyped) throw error;
    run.outcome = error === suspended ? 'waiting' : 'failed';
    if (error instanceof Refusal) Object.assign(run, { reason: error.words, refusal: error });
    else if (error !== suspended)
      run.reason = say('fault', { detail: String(error instanceof Error ? error.message : error) });
  }
  if (!work.byGm) revealActors(ruleset, frame, table);
  run.unseen = frame.state.fighters
    .filter((fighter) => isUnseen(fighter) && !seenBefore[fighter.id])
    .map(({ id }) => id);
  return run;
}
