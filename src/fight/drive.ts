import type { GameEvent } from '../engine/events.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { stepBudget } from '../engine/table.ts';
import type { Input } from '../engine/tables/live.ts';
import { editsBefore, isBookkeeping } from './bookkeeping.ts';
import type { Edit } from './commands.ts';
import type { Dealer } from './dealer.ts';
import { copyOf, settle, thaw } from './frames.ts';
import type { History } from './history.ts';
import { type Frame, isByHand, type Pending, type Position, type Step } from './journal.ts';
import { nextStep, type Run, runStep, type Work } from './run.ts';
import { say } from './text.ts';

/** The steps that one command adds, before they are part of the history. */
export class Draft {
  readonly steps: Step[] = [];
  head: number;
  /** The frame after `head`. */
  frame: Frame;
  private readonly history: History;
  private toSnapshot: number;

  constructor(history: History, head: number) {
    this.history = history;
    this.head = head;
    this.frame = history.frameAt(head);
    this.toSnapshot = history.stepsToSnapshot(head);
  }

  record(run: Run, more: Partial<Step> = {}): void {
    const { frame, patch } = settle(this.frame, run.frame);
    const step: Step = {
      parent: this.head,
      round: frame.state.round,
      inputs: run.table.used.map(({ input }) => input),
      events: thaw<GameEvent[]>(run.table.log),
      patch,
      ...(run.unseen.length > 0 && { unseen: run.unseen }),
      ...(run.table.offers.size > 0 && { offers: true }),
      ...more,
    };
    if (--this.toSnapshot <= 0) {
      step.frame = frame;
      this.toSnapshot = this.history.stepsToSnapshot(-1);
    }
    this.head = this.history.steps.length + this.steps.length;
    this.steps.push(step);
    this.frame = frame;
    this.history.remember(step, frame, run);
  }
}

export interface Course {
  ruleset: Ruleset;
  dealer: Dealer;
  /** The work of one of the GM's edits, and what its step records besides. */
  editing(edit: Edit): { work: Work; more: Partial<Step> };
  /** With nobody to ask, play stops once this round is over. */
  lastRound: number;
}

/** Later answers replace earlier ones to the same question. */
export function mergeInputs(...lists: (readonly Input[])[]): Input[] {
  return [...new Map(lists.flat().map((input) => [input.key, input])).values()];
}

/** The step as it waits. Answers that it has not reached stay, since it may reach them later. */
function waiting({ table }: Run, { halt: _halt, reason: _reason, unused: _unused, ...pending }: Pending): Pending {
  const used = table.used.map(({ input }) => input);
  // A foe whose orders began this step finishes it with the app's dice, even if a player cuts in.
  const ordered = table.used.flatMap(({ open, input }) =>
    'orders' in input && isByHand(input) ? open.fighter.id : [],
  );
  const app = [...new Set([...(pending.app ?? []), ...ordered])];
  return { ...pending, inputs: mergeInputs(pending.inputs, used), ...(app.length > 0 && { app }) };
}

/** The waiting step once it has taken over the held declarations that belong to it, if there are any. */
function withHeld({ table, frame }: Run, { held, ...pending }: Pending): Pending | undefined {
  if (held?.round !== frame.state.round) return undefined;
  const asked = new Set([...table.open, ...pending.inputs].map(({ key }) => key));
  const due = held.inputs.filter(({ key }) => asked.has(key));
  if (due.length === 0) return undefined;
  const left = held.inputs.filter(({ key }) => !asked.has(key));
  return {
    ...pending,
    inputs: mergeInputs(due, pending.inputs),
    ...(left.length > 0 && { held: { ...held, inputs: left } }),
  };
}

/** What is pending once a step has finished in `round`. */
function after({ under, held, afterwards = [] }: Pending, round: number): Pending {
  const { begun: _, ...next }: Pending = under ?? { inputs: [], ...(held && held.round >= round && { held }) };
  return editsBefore(next, afterwards);
}

/** Plays on from `from` until a person is needed. `run` is the step that then waits, if one does. */
export function drive(course: Course, draft: Draft, from: Pending): { position: Position; run?: Run } {
  const { ruleset, dealer } = course;
  const stop = (pending: Pending): { position: Position } => ({ position: { head: draft.head, pending } });
  let pending = from;
  let working = copyOf(draft.frame);
  for (;;) {
    const { edit } = pending;
    if (!edit && (pending.halt === 'paused' || working.settings.ended)) return stop(pending);
    if (draft.steps.length > stepBudget) return stop({ inputs: [], halt: 'failed', reason: say('noProgress') });
    const { work, more } = edit ? course.editing(edit) : { work: nextStep(ruleset), more: {} };
    const round = working.state.round;
    dealer.frame = working;
    dealer.app = new Set(pending.app);
    dealer.asked = pending.asked;
    const run = runStep(ruleset, working, work, pending.inputs, dealer);

    if (run.outcome === 'failed') {
      if (edit) throw run.refusal ?? new Refusal(say('editFailed', { reason: run.reason ?? '' }));
      return stop({ inputs: [], halt: 'failed', reason: run.reason ?? '' });
    }
    if (run.outcome === 'waiting') {
      const open = waiting(run, pending);
      const fuller = withHeld(run, open);
      const unused = dealer.keptFrom(run.table.open[0]);
      if (!fuller) return { ...stop({ ...open, ...(unused && { unused }) }), run };
      pending = fuller;
      working = copyOf(draft.frame);
      continue;
    }
    if (!edit && round > course.lastRound) return stop({ inputs: [], halt: 'paused' });

    draft.record(run, { ...(edit && { edit }), ...more });
    // What is left of a typed line must not land on another action's roll.
    // Bookkeeping that is done again before an offer is no action.
    if (!edit || !isBookkeeping(edit)) dealer.words = [];
    pending = after(pending, working.state.round);
    // An edit may put the command's own objects into the frame, so play goes on from a copy.
    if (edit) working = copyOf(draft.frame);
  }
}
