import { fighterAt } from '../engine/state.ts';
import type { Input, OpenOffer } from '../engine/tables/live.ts';
import { editsBefore, isBookkeeping, isPlacing } from './bookkeeping.ts';
import type { Edit } from './commands.ts';
import { mergeInputs } from './drive.ts';
import { isByHand, type Pending, type Position } from './journal.ts';
import type { Moment, Rerun } from './moment.ts';

// Taking an offer runs its step again and drops all that came after, so it stands only while that loses nobody's work.

export interface Offer {
  open: OpenOffer;
  from: Rerun;
  /** The GM's bookkeeping and moves on the map since that step, latest first. */
  since: Edit[];
}

/** How many finished steps back an offer can still be taken. */
const reach = 4;
/** How many of those edits it outlasts. */
const patience = 20;

function offersOf(from: Rerun, since: Edit[]): [string, Offer][] {
  const { offers, used } = from.run.table;
  // Cutting in once real dice have fallen would wipe them, so that takes the GM's word.
  const thrown = used.some(({ open, input }) => open.kind !== 'choice' && isByHand(input));
  return [...offers].map(([name, open]) => [
    name,
    { open: open.opening && thrown ? { ...open, audience: 'gm' } : open, from, since },
  ]);
}

/** The latest of each offer, from the open step and from those since a person last did something in the open. */
export function standingOffers(moment: Moment): Offer[] {
  const { run, position, history } = moment;
  if (!run) return [];
  const found = offersOf({ ...position, run }, []);
  const sealed = new Set(moment.sealed.map(({ input }) => input.key));
  const { edit, inputs } = position.pending;
  const busy = edit !== undefined || inputs.some((input) => isByHand(input) && !sealed.has(input.key));
  const since: Edit[] = [];
  let steps = 0;
  for (const step of busy ? [] : history.back()) {
    const repeatable = step.edit && (isBookkeeping(step.edit) || (isPlacing(step.edit) && step.inputs.length === 0));
    if (step.edit && repeatable && since.length < patience) {
      since.push(step.edit);
      continue;
    }
    if (++steps > reach) break;
    if (step.offers) found.unshift(...offersOf(moment.rerun(step), [...since]));
    if (step.edit || step.inputs.some(isByHand)) break;
  }
  const { state } = moment.frame;
  return [...new Map(found).values()].filter(({ open }) => open.stands?.(fighterAt(state, open.fighter.id)) ?? true);
}

/**
 * Where play goes on from once `input` takes the offer. Bookkeeping is done again before its step and moves on the map
 * after it, and declarations are held.
 */
export function taking(moment: Moment, { from, since }: Offer, input: Input): Position {
  const sealed = moment.sealed.map((answered) => answered.input);
  const before = moment.position.pending.held;
  const held =
    sealed.length > 0 ? { round: moment.frame.state.round, inputs: mergeInputs(before?.inputs ?? [], sealed) } : before;
  const inputs = mergeInputs(from.pending.inputs, [input]);
  const afterwards = since.filter(isPlacing);
  const taken: Pending = {
    ...from.pending,
    inputs,
    begun: true,
    ...(held && { held }),
    ...(afterwards.length > 0 && { afterwards }),
  };
  return { head: from.head, pending: editsBefore(taken, since.filter(isBookkeeping)) };
}
