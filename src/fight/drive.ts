import type { GameEvent } from '../engine/events.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { stepBudget } from '../engine/table.ts';
import type { Input } from '../engine/tables/live.ts';
import type { Edit } from './commands.ts';
import type { Dealer } from './dealer.ts';
import { settle, thaw } from './frames.ts';
import type { History } from './history.ts';
import type { Frame, Pending, Position, Step } from './journal.ts';
import { type Run, runStep, type Work } from './run.ts';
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
    this.history.remember(step, frame);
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

export function nextStep(ruleset: Ruleset): Work {
  return { byGm: false, act: (play) => ruleset.step(play) };
}

/** Answers that the step has not reached stay, since it may reach them once the open question is answered. */
function inputsAfter(run: Run, before: readonly Input[]): Input[] {
  const inputs = new Map(before.map((input) => [input.key, input]));
  for (const { input } of run.table.used) inputs.set(input.key, input);
  return [...inputs.values()];
}

/** Plays on from `pending` until a person is needed. `run` is the step that then waits, if one does. */
export function drive(course: Course, draft: Draft, from: Pending): { position: Position; run?: Run } {
  const { ruleset, dealer } = course;
  const stop = (pending: Pending, run?: Run): { position: Position; run?: Run } => ({
    position: { head: draft.head, pending },
    ...(run && { run }),
  });
  const typed = dealer.words.length;
  let pending = from;
  let working = thaw(draft.frame);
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
      if (edit) throw new Refusal(say('editFailed', { reason: run.reason ?? '' }));
      return stop({ inputs: [], halt: 'failed', reason: run.reason ?? '' });
    }
    if (run.outcome === 'waiting') {
      // A foe whose orders began this step finishes it with the app's dice, even if a player cuts in.
      const ordered = run.table.used.flatMap(({ open, input }) => ('orders' in input ? [open.fighter.id] : []));
      const app = [...new Set([...dealer.app, ...ordered])];
      const { halt: _halt, reason: _reason, ...rest } = pending;
      return stop({ ...rest, inputs: inputsAfter(run, pending.inputs), ...(app.length > 0 && { app }) }, run);
    }
    if (!edit && round > course.lastRound) return stop({ inputs: [], halt: 'paused' });

    draft.record(run, { ...(edit && { edit }), ...more });
    // What is left of a typed line must not land on another action's roll.
    if (dealer.words.length < typed) dealer.words = [];
    const { begun: _, ...under } = pending.under ?? { inputs: [] };
    pending = under;
    // An edit may put the command's own objects into the frame, so play goes on from a copy.
    if (edit) working = thaw(draft.frame);
  }
}
