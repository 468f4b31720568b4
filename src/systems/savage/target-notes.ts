import { closeUp, distanceBetween } from '../../engine/space.ts';
import type { Words } from '../../engine/words.ts';
import { bandAt } from './modifiers.ts';
import { paceLeft } from './movement.ts';
import { areAdjacent, isInReach, reachOf } from './neighbours.ts';
import { sayTurn } from './text/turn.ts';
import type { SavageFighter, SavagePlay, Weapon } from './types.ts';
import { sweptBy } from './volley.ts';

// What choosing a target would mean, from nothing but what the attacker can see.

function inches(distance: number): number {
  return Math.round(distance * 10) / 10;
}

/** The range of a shot, or the walk to a blow. `sidearm` is a ranged weapon that he could pick instead. */
export function distanceNote(
  { state }: SavagePlay,
  fighter: SavageFighter,
  foe: SavageFighter,
  weapon: Weapon,
  sidearm?: Weapon,
): Words | undefined {
  const distance = distanceBetween(fighter, foe);
  if (weapon.ranged) {
    if (areAdjacent(state, fighter, foe)) return sayTurn('againstParry');
    return sayTurn('atRange', { distance: inches(distance), band: bandAt(weapon, distance).name });
  }
  const reach = reachOf(fighter, weapon);
  if (isInReach(state, fighter, foe, reach)) return undefined;
  const move = sayTurn('movesFirst', { distance: inches(distance - reach) });
  return sidearm ? sayTurn('orShoots', { move, weapon: sidearm.name, band: bandAt(sidearm, distance).name }) : move;
}

/** Those whom he can see that a Sweep at `foe` would catch, once he has closed with him. */
export function wouldSweep(
  play: SavagePlay,
  fighter: SavageFighter,
  foe: SavageFighter,
  weapon: Weapon,
): SavageFighter[] {
  const { state } = play;
  const reach = reachOf(fighter, weapon);
  const there = { ...fighter, foe: foe.id };
  const then = { ...state, fighters: state.fighters.with(fighter.id, there) };
  if (!isInReach(state, fighter, foe, reach)) {
    if (!state.scene.mapped) return [foe];
    closeUp(then, there, foe, paceLeft(play, fighter), reach);
  }
  return sweptBy(then, there, foe, weapon).filter(({ persona }) => !persona.hidden);
}
