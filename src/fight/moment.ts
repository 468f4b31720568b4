import { addEffect, effectOf, hasEffect } from '../engine/effects.ts';
import { playOf, type Ruleset } from '../engine/ruleset.ts';
import { fighterAt } from '../engine/state.ts';
import { type Input, LiveTable, type Open, type OpenChoice } from '../engine/tables/live.ts';
import type { Edit } from './commands.ts';
import { nextStep } from './drive.ts';
import { type Desk, fightEditors, type Outlook } from './edits.ts';
import { thaw } from './frames.ts';
import type { History } from './history.ts';
import { type Frame, type Header, isByHand, type Position, type Step } from './journal.ts';
import { placeEditors } from './place-edits.ts';
import { onlooker, type Run, runStep, type Work } from './run.ts';

/** A step that can be run again with other answers: where it starts, and how it last went. */
export interface Rerun extends Position {
  run: Run;
}

/** How many finished steps back an offer can still be taken. */
const offersReach = 4;

const editors = { ...fightEditors, ...placeEditors } as Record<Edit['edit'], (desk: Desk, edit: Edit) => void>;

/** The fight at one position: what is being asked, and what can still be taken or corrected. */
export class Moment {
  readonly ruleset: Ruleset;
  readonly header: Header;
  readonly history: History;
  readonly position: Position;
  /** The open step, run as far as its answers go. Absent while the fight is halted or ended. */
  readonly run: Run | undefined;
  /** As far as the open step has got. */
  readonly frame: Frame;
  private readonly reruns = new Map<Step, Rerun>();

  constructor(ruleset: Ruleset, header: Header, history: History, known?: Run) {
    this.ruleset = ruleset;
    this.header = header;
    this.history = history;
    this.position = history.position;
    const { head, pending } = this.position;
    const settled = history.frameAt(head);
    const idle = !pending.edit && (pending.halt !== undefined || settled.settings.ended);
    const run = known ?? (idle ? undefined : this.dryRun(head, pending.edit, pending.inputs));
    // Under newer rules, a saved step may no longer stop where it did. It then waits for the GM's word.
    this.run = run?.outcome === 'waiting' ? run : undefined;
    this.frame = this.run?.frame ?? settled;
  }

  get open(): readonly Open[] {
    return this.run?.table.open ?? [];
  }

  editing(edit: Edit): { work: Work; more: Partial<Step> } {
    const { ruleset, header } = this;
    const step: Partial<Step> = {};
    const outlook: Outlook = { round: () => this.frame.state.round, ahead: (point, id) => this.ahead(point, id) };
    const act: Work['act'] = (play, frame) => editors[edit.edit]({ ruleset, header, outlook, play, frame, step }, edit);
    return { work: { byGm: true, act }, more: step };
  }

  dryRun(
    head: number,
    edit: Edit | undefined,
    inputs: readonly Input[],
    frame = thaw(this.history.frameAt(head)),
  ): Run {
    return runStep(this.ruleset, frame, edit ? this.editing(edit).work : nextStep(this.ruleset), inputs, onlooker);
  }

  /** The step of the latest action, open or finished, unless one of the GM's plain edits came after it. */
  lastAction(): Rerun | undefined {
    const { pending } = this.position;
    if (pending.inputs.some(isByHand)) return this.run && { ...this.position, run: this.run };
    for (const step of this.history.back()) {
      if (step.inputs.some(isByHand)) return this.rerun(step);
      if (step.edit) break;
    }
    return undefined;
  }

  /** The latest of each offer, from the open step and from those since a person last did something. */
  offers(): { offer: OpenChoice; from: Rerun }[] {
    if (!this.run) return [];
    const sources: Rerun[] = [{ ...this.position, run: this.run }];
    const { pending } = this.position;
    let steps = 0;
    for (const step of pending.edit || pending.inputs.some(isByHand) ? [] : this.history.back()) {
      if (++steps > offersReach || (step.edit && !step.offers)) break;
      if (step.offers) sources.unshift(this.rerun(step));
      if (step.edit || step.inputs.some(isByHand)) break;
    }
    const latest = sources.flatMap((from) =>
      [...from.run.table.offers].map(([name, offer]) => [name, { offer, from }] as const),
    );
    return [...new Map(latest).values()];
  }

  private rerun(step: Step): Rerun {
    const { parent: head, edit, inputs } = step;
    const app = [...new Set(inputs.flatMap((input) => ('app' in input ? [input.key.split('/')[0]] : [])))];
    const rerun = this.reruns.get(step) ?? {
      head,
      pending: {
        inputs,
        app: this.frame.state.fighters.filter(({ persona }) => app.includes(persona.handle)).map(({ id }) => id),
        ...(edit && { edit, under: this.position.pending }),
      },
      run: this.dryRun(head, edit, inputs),
    };
    this.reruns.set(step, rerun);
    return rerun;
  }

  private ahead(point: 'turn-start' | 'turn-end', fighter: number): number {
    const { ruleset, frame, history, position } = this;
    if (point === 'turn-end') {
      const { slots } = ruleset.order(playOf(ruleset, frame.state, new LiveTable([], {}, '', onlooker)));
      return Number(slots.some(({ when, fighters }) => when === 'now' && fighters.includes(fighter)));
    }
    // An edit lands before the open step, so his turn may begin again after it. A marker shows whether it does.
    const marked = thaw(history.frameAt(position.head));
    const bearer = fighterAt(marked.state, fighter);
    addEffect(bearer, effectOf('marker', '', [], { at: point, fighter, skip: 0 }));
    if (this.run) this.dryRun(position.head, undefined, position.pending.inputs, marked);
    return Number(!hasEffect(bearer, 'marker'));
  }
}
