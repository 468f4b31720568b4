import { beginRound, beginTurn, endRound, endTurn } from '../../engine/clock.ts';
import { type FightState, fighterAt } from '../../engine/state.ts';
import { closeAndStrike, strike, trample } from './attack.ts';
import type { Action, Cost } from './blow.ts';
import { type Combatant, weaponAt } from './fighter.ts';
import { meleeBlow, release, unlock } from './hands.ts';
import type { Rules } from './hooks.ts';
import { refit } from './load.ts';
import { finishSpell } from './magic.ts';
import type { Slot, WfrpPlay, WfrpState } from './play.ts';
import { causesDread } from './psychology.ts';
import { enterRound, hold, isDue, replan, rerank } from './queue.ts';
import { isLoaded, loose, shoot, shotAt } from './shooting.ts';
import { canStrike, gapTo } from './standing.ts';
import { mountQuestion, turnQuestion } from './turn.ts';
import { endRoundFor, startRoundFor } from './upkeep.ts';

export function begin(base: FightState<Combatant>, rules: Rules): WfrpState {
  for (const fighter of base.fighters) refit(rules, fighter);
  return { ...base, queue: [], next: 0, dread: base.fighters.some(causesDread) };
}

function turnRound(play: WfrpPlay): void {
  const { state } = play;
  const { fighters } = state;
  if (state.round > 0) {
    for (let id = 0; id < fighters.length; id++) endRoundFor(play, fighters[id] as Combatant);
    endRound(play);
  }
  beginRound(play);
  state.queue = [];
  state.next = 0;
  for (let id = 0; id < fighters.length; id++) {
    const fighter = fighters[id] as Combatant;
    fighter.lastTally = fighter.tally;
    fighter.tally = null;
    if (fighter.status === 'fighting') startRoundFor(play, fighter);
  }
  for (let id = 0; id < fighters.length; id++) {
    const fighter = fighters[id] as Combatant;
    if (fighter.status === 'fighting') enterRound(play, fighter, 0);
  }
}

function perform(play: WfrpPlay, fighter: Combatant, slot: Slot, action: Action): Cost {
  if (typeof action === 'function') return action(play, fighter);
  fighter.spent = slot.index + 1;
  if (action.kind !== 'shot') {
    closeAndStrike(play, action);
    return 'attack';
  }
  shoot(play, action);
  return 'round';
}

/** Whether the slot is used up. */
function takeTurn(play: WfrpPlay, fighter: Combatant, slot: Slot): boolean {
  const cost = perform(play, fighter, slot, play.table.ask(turnQuestion, play, fighter, slot.held));
  if (cost === 'free') return false;
  if (cost === 'wait') {
    hold(play.state, fighter);
    return false;
  }
  if (cost === 'pass') fighter.passedIn = play.state.round;
  else if (cost !== 'guard') {
    fighter.spent = Math.max(fighter.spent, cost === 'round' ? fighter.attacks : slot.index + 1);
    // Whoever acts comes out from behind his shield.
    fighter.guard = 'usual';
  }
  return true;
}

/** He was disabled at this very moment, and strikes as he would have. */
function strikeLast(play: WfrpPlay, fighter: Combatant, target: Combatant, slot: Slot): void {
  const hand = slot.owedWith;
  if (target.status !== 'fighting' || fighter.spent > slot.index) return;
  const near = gapTo(play.state, fighter, target) === 0;
  const shoots = weaponAt(fighter, hand).ranged && isLoaded(fighter, hand);
  if (!near && !shoots) return;
  play.table.log?.push({ type: 'last-blow', fighter: fighter.id });
  fighter.spent = shoots ? fighter.attacks : slot.index + 1;
  if (shoots) loose(play, shotAt(play, fighter, target, hand));
  else strike(play, meleeBlow(play, fighter, target, hand));
}

function take(play: WfrpPlay, slot: Slot): boolean {
  const { state } = play;
  const fighter = fighterAt(state, slot.fighter);
  if (slot.owedTo >= 0) {
    const target = fighterAt(state, slot.owedTo);
    const unshaken =
      canStrike(play, fighter) && fighter.weapon === slot.owedWith && !fighter.prone && !fighter.mustFlee;
    slot.owedTo = -1;
    if (!unshaken) strikeLast(play, fighter, target, slot);
    if (!unshaken || !isDue(state, slot)) return true;
  }
  if (slot.kind === 'turn') return takeTurn(play, fighter, slot);
  if (slot.kind === 'spell') finishSpell(play, fighter);
  else {
    const blow = play.table.ask(mountQuestion, play, fighter, undefined);
    if (blow?.kind === 'trample') trample(play, blow);
    else if (blow !== null) strike(play, blow);
  }
  return true;
}

function leave(play: WfrpPlay, slot: Slot): void {
  const { state } = play;
  state.next++;
  const fighter = fighterAt(state, slot.fighter);
  if (slot.kind === 'turn' && slot.index >= fighter.attacks - 1) endTurn(play, fighter);
}

/** Plays the next slot in which anything happens, or else turns the round. */
export function step(play: WfrpPlay): void {
  const { state } = play;
  while (state.next < state.queue.length) {
    const slot = state.queue[state.next] as Slot;
    if (!slot.begun && slot.index === 0 && slot.kind === 'turn') beginTurn(play, fighterAt(state, slot.fighter));
    slot.begun = true;
    if (isDue(state, slot)) {
      if (take(play, slot)) leave(play, slot);
      return;
    }
    leave(play, slot);
  }
  turnRound(play);
}

export function changed(play: WfrpPlay, changed: Combatant | undefined): void {
  const { state, rules } = play;
  state.dread = state.fighters.some(causesDread);
  for (const fighter of changed === undefined ? state.fighters : [changed]) {
    refit(rules, fighter);
    const partner = state.fighters[Math.max(fighter.lockedWith, fighter.holding, fighter.heldBy)];
    if (fighter.status !== 'fighting' || partner?.side === fighter.side) release(state, fighter);
    if (!rules.parry.fencing) unlock(state, fighter);
    if (fighter.status !== 'fighting') fighter.casting = null;
    if (fighter.status === 'down' || fighter.status === 'dead') fighter.prone = true;
    if (fighter.prone) fighter.mounted = false;
    // Whom the GM takes off the field strikes no last blow.
    if (fighter.status !== 'down' && fighter.status !== 'dead') {
      for (const slot of state.queue) if (slot.fighter === fighter.id) slot.owedTo = -1;
    }
  }
  if (state.queue.some((slot, at) => at >= state.next && slot.rank !== fighterAt(state, slot.fighter).rank))
    rerank(state);
  else for (const fighter of changed === undefined ? state.fighters : [changed]) replan(play, fighter);
}
