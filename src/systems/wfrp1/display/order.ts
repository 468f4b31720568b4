import type { Band, Order, OrderSlot } from '../../../engine/display.ts';
import { fighterAt } from '../../../engine/state.ts';
import { bands as rangeBands } from '../blow.ts';
import { type Combatant, weaponInHand } from '../fighter.ts';
import { reach, type Slot, type WfrpPlay } from '../play.ts';
import { current, isDue } from '../queue.ts';
import { rates, yardsAt } from '../stats.ts';
import { sayAsk } from '../text/asks.ts';
import { sayTool } from '../text/tools.ts';

function isSameTurn(one: Slot, other: Slot | undefined): boolean {
  return one.fighter === other?.fighter && one.moment === other.moment && one.kind === other.kind;
}

export function order({ state, rules }: WfrpPlay): Order {
  // In the middle of a step the slot being played no longer looks due.
  const now = state.queue[state.next]?.begun ? state.next : current(state);
  const slots: OrderSlot[] = [];
  let last: Slot | undefined;
  state.queue.forEach((slot, at) => {
    const fighting = fighterAt(state, slot.fighter).status === 'fighting';
    if (at > now ? !isDue(state, slot) : at < now && !fighting) return;
    // Attacks that come together are one entry.
    if (isSameTurn(slot, last)) {
      if (at > now) return;
      slots.pop();
    }
    last = slot;
    slots.push({
      fighters: [slot.fighter],
      when: at < now ? 'done' : at === now ? 'now' : slot.held ? 'held' : 'later',
      ...(slot.moment >= 0 && { mark: slot.moment }),
      ...(slot.kind !== 'turn' && { note: sayTool(slot.kind) }),
    });
  });
  const phases = [1, 2, 3].map((nth) => ({ label: sayTool('third', { nth }), now: (state.round + 2) % 3 === nth - 1 }));
  return { marks: 'owner', slots, ...(rules.pace.parts > 1 && { phases }) };
}

export function bands(play: WfrpPlay, fighter: Combatant): Band[] {
  const { missile } = weaponInHand(fighter);
  const standard = yardsAt(play, fighter, rates.standard);
  const ranges = missile === null ? [] : rangeBands.filter((id) => id !== 'long' || missile.long > missile.short);
  return [
    { label: sayTool('reach'), kind: 'reach', radius: reach },
    { label: sayAsk('charge'), kind: 'move', radius: reach + yardsAt(play, fighter, rates.charge) },
    { label: sayAsk('move'), kind: 'move', radius: standard },
    ...ranges.map((id): Band => ({ label: sayAsk(`band.${id}`), kind: 'range', radius: missile?.[id] as number })),
  ];
}
