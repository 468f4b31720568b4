import type { Terms } from '../../engine/terms.ts';
import { type Combatant, weaponInHand } from './fighter.ts';
import { type Rules, through } from './hooks.ts';
import type { WfrpPlay } from './play.ts';
import { termsFor } from './play.ts';
import { initiativeTest, passes } from './rolls.ts';
import { facing, isPoisedToCharge, isWinning } from './standing.ts';
import { attacksOf, rated, wholeNumber } from './stats.ts';
import { sayStat } from './text/stats.ts';

/** What the weapon in his hand adds to his Initiative. */
function edgeOf(play: WfrpPlay, fighter: Combatant): number {
  const weapon = weaponInHand(fighter);
  if (weapon.I === 0 || weapon.ranged || !play.rules.weaponModifiers) return 0;
  if (weapon.traits.lance) return fighter.mounted && isPoisedToCharge(play, fighter) ? weapon.I : 0;
  if (!weapon.traits.polearm) return weapon.I;
  const foe = facing(play, fighter);
  const opening = fighter.joinedIn === 0 || fighter.joinedIn === play.state.round;
  if (!opening && !(foe !== undefined && isWinning(fighter, foe))) return 0;
  return foe?.mounted ? 2 * weapon.I : weapon.I;
}

/** What sets his place in the order: EI, or without that rule, I with his weapon and shield. */
function initiativeOf(play: WfrpPlay, fighter: Combatant, edge: number, terms?: Terms): number {
  let value = rated(play, fighter, 'I', fighter.profile.I, undefined, terms) + edge;
  if (edge !== 0) terms?.push({ label: weaponInHand(fighter).name, value: edge, rule: 'weapon-modifiers' });
  value = through(play.rules.initiative, value, play, fighter, terms);
  return value < 0 ? wholeNumber(value, terms) : value;
}

/** Fixes his Initiative and his number of attacks for the round. */
export function fixInitiative(play: WfrpPlay, fighter: Combatant): void {
  fighter.edge = edgeOf(play, fighter);
  fighter.initiative = initiativeOf(play, fighter, fighter.edge);
  fighter.attacks = attacksOf(play, fighter);
}

/** Before the first round, and for one who is out of the fight, no round has fixed his Initiative. */
export function isFixed({ state }: WfrpPlay, fighter: Combatant): boolean {
  return state.round > 0 && fighter.status === 'fighting';
}

/** His weapon's part in the Initiative that counts now. */
export function currentEdge(play: WfrpPlay, fighter: Combatant): number {
  return isFixed(play, fighter) ? fighter.edge : edgeOf(play, fighter);
}

export function momentOf(rules: Rules, initiative: number, index: number, attacks: number): number {
  return index === 0 || rules.momentOf === null ? initiative : rules.momentOf(initiative, index, attacks);
}

/** What a dodge or any other test of quickness in the fight is made against. */
export function quicknessOf(play: WfrpPlay, fighter: Combatant, terms?: Terms): number {
  if (!play.rules.effectiveInitiative) return rated(play, fighter, 'I', fighter.profile.I, undefined, terms);
  const value = isFixed(play, fighter) ? fighter.initiative : initiativeOf(play, fighter, edgeOf(play, fighter));
  terms?.push({ label: sayStat('EI'), value, rule: 'effective-initiative' });
  return value;
}

/** The moments that he would have if a round began now, one for each attack. */
export function momentsOf(play: WfrpPlay, fighter: Combatant, terms?: Terms): number[] {
  const initiative = initiativeOf(play, fighter, edgeOf(play, fighter), terms);
  const attacks = attacksOf(play, fighter);
  return Array.from({ length: attacks }, (_, index) => momentOf(play.rules, initiative, index, attacks));
}

/** Tests his Initiative, as for anything that takes quickness in a fight. */
export function isQuickEnough(play: WfrpPlay, fighter: Combatant): boolean {
  const terms = termsFor(play);
  return passes(play, initiativeTest, fighter, quicknessOf(play, fighter, terms), terms);
}
