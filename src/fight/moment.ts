import { addEffect, effectOf, hasEffect } from '../engine/effects.ts';
import { playOf, type Ruleset } from '../engine/ruleset.ts';
import type { Play } from '../engine/table.ts';
import { type Answered, type Input, LiveTable, type Open } from '../engine/tables/live.ts';
import type { Edit } from './commands.ts';
import { rollId } from './dealer.ts';
import { type Desk, fightEditors, type Outlook } from './edits.ts';
import { copyOf } from './frames.ts';
import type { History } from './history.ts';
import { type Frame, type Header, isByHand, type Position, type Step } from './journal.ts';
import { placeEditors } from './place-edits.ts';
import { nextStep, onlooker, type Run, runStep, type Work } from './run.ts';

/** A step that can be run again with other answers: where it starts, and how it last went. */
export interface Rerun extends Position {
  run: Run;
}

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
  private readonly worked = new Map<unknown, unknown>();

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

  /** For the ruleset's display functions, which change nothing. */
  get play(): Play {
    return this.once('play', () => playOf(this.ruleset, this.frame.state, new LiveTable([], {}, '', onlooker)));
  }

  /** The sealed declarations that are in while others are still missing. */
  get sealed(): readonly Answered[] {
    const [asked] = this.open;
    if (!this.run || asked?.kind !== 'choice' || !asked.sealed) return [];
    const { used } = this.run.table;
    return used.slice(
      used.findLastIndex(({ open }) => open.kind !== 'choice' || !open.sealed || open.id !== asked.id) + 1,
    );
  }

  /** A moment never changes, so what one seat's view has worked out of it serves the others'. */
  once<T>(key: unknown, workOut: () => T): T {
    if (!this.worked.has(key)) this.worked.set(key, workOut());
    return this.worked.get(key) as T;
  }

  editing(edit: Edit): { work: Work; more: Partial<Step> } {
    const { ruleset, header } = this;
    const step: Partial<Step> = {};
    const outlook: Outlook = {
      round: () => this.frame.state.round,
      ahead: (point, id) => Number(this.once(point, () => this.ahead(point)).includes(id)),
    };
    const act: Work['act'] = (play, frame) => editors[edit.edit]({ ruleset, header, outlook, play, frame, step }, edit);
    return { work: { byGm: true, act }, more: step };
  }

  dryRun(
    head: number,
    edit: Edit | undefined,
    inputs: readonly Input[],
    frame = copyOf(this.history.frameAt(head)),
  ): Run {
    return runStep(this.ruleset, frame, edit ? this.editing(edit).work : nextStep(this.ruleset), inputs, onlooker);
  }

  /** The step of the latest action, open or finished, unless one of the GM's plain edits came after it. */
  lastAction(): Rerun | undefined {
    const { pending } = this.position;
    if (pending.inputs.some(isByHand)) return this.run && { ...this.position, run: this.run };
    if (pending.edit) return undefined;
    for (const step of this.history.back()) {
      if (step.inputs.some(isByHand)) return this.rerun(step);
      if (step.edit) break;
    }
    return undefined;
  }

  rerun(step: Step): Rerun {
    return this.once(step, () => {
      const { parent: head, edit, inputs } = step;
      const run = this.history.runs.get(step) ?? this.dryRun(head, edit, inputs);
      const { appRolls } = run.frame.settings;
      // A roll that the app makes for everyone, or on the GM's side, does not mean that its fighter gave up his dice.
      const gaveUp = ({ open, input }: Answered): boolean =>
        open.kind === 'choice'
          ? 'orders' in input && isByHand(input)
          : !isByHand(input) && open.audience === 'owner' && !appRolls.includes(rollId(open));
      const app = [...new Set(run.table.used.filter(gaveUp).map(({ open }) => open.fighter.id))];
      return { head, pending: { inputs, app, ...(edit && { edit, under: this.position.pending }) }, run };
    });
  }

  /** The fighters who have that point of their present turn still to come, once an edit is made. */
  private ahead(point: 'turn-start' | 'turn-end'): number[] {
    const { ruleset, history, position } = this;
    if (point === 'turn-end') {
      return ruleset.order(this.play).slots.flatMap(({ when, fighters }) => (when === 'now' ? fighters : []));
    }
    // An edit lands before the open step, so a turn may begin again after it. A marker shows whether it does.
    const marked = copyOf(history.frameAt(position.head));
    const { fighters } = marked.state;
    for (const one of fighters) addEffect(one, effectOf('marker', '', [], { at: point, fighter: one.id, skip: 0 }));
    if (this.run) this.dryRun(position.head, undefined, position.pending.inputs, marked);
    return fighters.filter((one) => !hasEffect(one, 'marker')).map(({ id }) => id);
  }
}
