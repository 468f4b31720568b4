import { diceOf } from '../../../engine/dice.ts';
import { modified } from '../../../engine/effects.ts';
import { asRolled, type Roll } from '../../../engine/table.ts';
import type { Terms } from '../../../engine/terms.ts';
import { type Blow, blowOf } from '../blows.ts';
import { adjusted, check, checkRoll, netDice, onesAmplitude } from '../check.ts';
import { byName, plainDefence } from '../fighter.ts';
import { hasFriendAt, membersOf, shareMelee } from '../melees.ts';
import { sayName } from '../text/names.ts';
import { sayTerm } from '../text/terms.ts';
import type { FenFighter, FenPlay, Weapon, WeaponState } from '../types.ts';
import { type Move, moveBy, nearestApproach } from './movement.ts';

export interface Shot {
  readonly shooter: FenFighter;
  readonly weapon: number;
  readonly target: FenFighter;
}

const shotRoll = checkRoll('shot', sayTerm('shotRoll'));
const strayRoll: Roll = { id: 'friendly-fire', label: sayTerm('strayRoll'), audience: 'gm', read: asRolled };
const diceForMelee = 2;
const strayBonus = 4;

export function rangePenalty(weapon: Weapon, distance: number): number {
  return Math.max(0, Math.ceil((distance - weapon.range) / weapon.step - 1e-6));
}

/** A hit last round cancels the shot of a weapon that is readied and loosed in one phase. */
export function isRattled(fighter: FenFighter, weapon: Weapon): boolean {
  return weapon.kind !== 'bow' && fighter.last.interrupted;
}

function ownRangedDefence(fighter: FenFighter, moved: boolean): number {
  const { now, last } = fighter;
  if (now.takesPart && last.result !== null) return last.rangedDefence;
  if (now.dodge !== null) return now.dodge;
  return now.takesPart || moved || (fighter.melee !== 0 && last.pressed > 0) ? plainDefence : 0;
}

export function rangedDefence(play: FenPlay, fighter: FenFighter, moved: boolean, shooter?: FenFighter): number {
  return Math.floor(modified(play, fighter, 'rangedDefence', ownRangedDefence(fighter, moved), shooter));
}

/** The result less what range and the target's movement take. The range is the best that the round offered. */
function aimed(play: FenPlay, shot: Shot, weapon: Weapon, dice: number, moves: readonly Move[], terms: Terms): number {
  const { shooter, target } = shot;
  const move = moveBy(moves, target);
  const from = move?.from ?? target;
  const distance = Math.min(
    nearestApproach(shooter, from, target),
    nearestApproach(moveBy(moves, shooter)?.from ?? shooter, from, target),
  );
  const range = rangePenalty(weapon, distance);
  const motion = Math.floor((move?.covered ?? 0) / 10 + 1e-6);
  const result = adjusted(play, shooter, dice, target, terms);
  if (range > 0) terms?.push({ label: sayTerm('range', { metres: Math.ceil(distance - 1e-6) }), value: -range });
  if (motion > 0) terms?.push({ label: sayTerm('movingTarget', { metres: motion * 10 }), value: -motion });
  return result - range - motion;
}

function mishap(play: FenPlay, { shooter, weapon }: Shot, amplitude: number): void {
  const frays = shooter.weaponStates[weapon] === 'sound' ? 'frayed' : 'snapped';
  const state: WeaponState = ([frays, 'snapped', 'damaged', 'broken'] as const)[amplitude - 1] ?? 'broken';
  shooter.weaponStates = shooter.weaponStates.with(weapon, state);
  play.table.log?.push({ type: 'mishap', fighter: shooter.id, what: [sayName(state)] });
}

function strayVictim(play: FenPlay, { shooter, target }: Shot): FenFighter {
  const friends = membersOf(play.state, target.melee)
    .filter((other) => other.side === shooter.side && other !== shooter && other !== target)
    .sort(byName);
  const face = friends.length === 1 ? 1 : play.table.roll(strayRoll, diceOf(1, friends.length), shooter);
  const victim = friends[face - 1] as FenFighter;
  play.table.log?.push({ type: 'strays', fighter: shooter.id, target: victim.id });
  return victim;
}

function sendAstray(play: FenPlay, blow: Blow, amplitude: number): void {
  if (play.rules.strayBonus === 'damage') blow.extra = strayBonus * amplitude;
  else {
    blow.advantage += strayBonus * amplitude;
    blow.terms?.push({ label: sayTerm('resonance'), value: strayBonus * amplitude });
  }
  if (blow.advantage < 1) blow.terms?.push({ label: sayTerm('atLeast'), value: 1, op: '=' });
  blow.advantage = Math.max(1, blow.advantage);
}

/** Rolls a shot, among the melees as they stood when the phase began. Nobody is harmed until the blow lands. */
export function loose(play: FenPlay, shot: Shot, moves: readonly Move[]): Blow {
  const { shooter, target } = shot;
  const weapon = shooter.profile.weapons[shot.weapon] as Weapon;
  const pointBlank = shareMelee(shooter, target);
  const crowded = hasFriendAt(play.state, shooter, target);
  if (pointBlank) shooter.now.pointBlank = true;

  const net = netDice(play, shooter, 0 - diceForMelee * (Number(pointBlank) + Number(crowded)), target);
  const dice = check(play, shooter, shotRoll, weapon.attribute, weapon.rating, net);
  // Shot into a melee from outside, the resonance is spent on the friend whom it hits.
  const fragile = pointBlank ? weapon.kind !== 'thrown' : weapon.kind === 'bow' && !crowded;
  const amplitude = fragile || crowded ? onesAmplitude(play, shooter, net) : 0;
  const strays = crowded && amplitude > 0;
  const victim = strays ? strayVictim(play, shot) : target;

  const blow = blowOf(play, shooter, victim, weapon, 'shot');
  const defence = rangedDefence(play, victim, moveBy(moves, victim) !== undefined, shooter);
  blow.advantage = aimed(play, shot, weapon, dice, moves, blow.terms) - defence;
  blow.terms?.push({ label: sayTerm('rangedDefence'), value: 0 - defence, of: victim.id });
  if (strays) sendAstray(play, blow, amplitude);
  if (fragile && amplitude > 0) mishap(play, shot, amplitude);
  return blow;
}
