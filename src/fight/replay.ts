import type { Card } from '../engine/cards.ts';
import type { Random } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import { playOf, type Ruleset } from '../engine/ruleset.ts';
import { isOver } from '../engine/simulate.ts';
import type { Attendant } from '../engine/tables/live.ts';
import { Draft } from './drive.ts';
import { copyOf } from './frames.ts';
import type { History } from './history.ts';
import { nextStep, type Run, runStep, type Work } from './run.ts';
import { throwOn } from './typed.ts';

/** Plays a simulated fight at the live table, with the simulator's own dice, and rewinds it to its start. */
export function recordSimulated(ruleset: Ruleset, history: History, random: Random): void {
  const simulator: Attendant = {
    roll: (open) => ({ ...throwOn(open, [], random), app: true }),
    card: ({ key, pile }) => ({ key, card: pile[random.die(pile.length) - 1] as Card, app: true }),
    byOrders: () => true,
  };
  const pending = { inputs: [], halt: 'paused' as const };
  const frame = copyOf(history.frameAt(-1));
  history.add({ command: 'start', mark: 'more', head: -1, pending });

  function record(work: Work): Run {
    const draft = new Draft(history, history.position.head);
    const run = runStep(ruleset, frame, work, [], simulator);
    if (run.outcome !== 'finished') throw new Refusal(run.reason ?? '');
    draft.record(run);
    const mark = run.table.log.length > 0 ? 'action' : 'more';
    history.add({ command: 'continue', mark, steps: draft.steps, head: draft.head, pending });
    return run;
  }

  for (let over = false; !over; ) over = isOver(ruleset, playOf(ruleset, frame.state, record(nextStep(ruleset)).table));
  record({ byGm: false, act: (play) => ruleset.settle?.(play) });
  for (let back = history.undos.at(-1); back; back = history.undos.at(-1))
    history.add({ command: 'undo', mark: 'undo', ...back });
}
