import type { Cover } from '../../engine/state.ts';
import type { Kept } from '../../engine/table.ts';
import type { Terms } from '../../engine/terms.ts';
import type { Combatant } from './fighter.ts';
import type { Location, Missile, Weapon } from './gear.ts';
import type { WfrpPlay } from './play.ts';

export type BlowKind = 'melee' | 'shot' | 'counter' | 'trample' | 'spell' | 'ruling';
export type Manner = 'harm' | 'stun' | 'disarm' | 'grapple';
/** `both` is the shield, with the weapon behind it. */
export type Defence = 'none' | 'dodge' | 'parry' | 'shield' | 'both';

export const bands = ['short', 'long', 'extreme'] as const;

/** Anything that goes down the damage path: first what was declared, then what came of it. It lives for one step. */
export class Blow {
  attacker: Combatant;
  target: Combatant;
  kind: BlowKind;
  weapon: Weapon;
  /** The weapon's index among the attacker's, or -1. */
  hand: number;
  manner: Manner = 'harm';
  missile: Missile | null = null;
  /** An index into `bands`. */
  band = 0;
  cover: Cover = 'none';
  aim: Location | -1 = -1;
  /** The GM's own modifier to hit. */
  modifier = 0;
  charge = false;
  /** Both weapons at once. */
  double = false;
  rear = false;
  /** A free blow at the back of someone who is leaving. */
  parting = false;
  unseen = false;
  /** It comes before anything else at its moment. */
  first = false;
  /** A shot into a melee, which may find anyone in it. */
  stray = false;
  byMount = false;
  atMount = false;
  /** For the second of a double blow, the first. */
  twin: Blow | null = null;

  hit = false;
  /** The d100 that tells the location, if one was rolled. */
  roll: Kept | null = null;
  /** -1 until it is needed; see `locationOf`. */
  location: Location | -1 = -1;
  defence: Defence = 'none';
  /** The weapon that was raised against it. */
  parriedWith: Weapon | null = null;
  /** It came down on a shield. */
  shielded = false;
  /** Dodged, or stopped to the last point. */
  foiled = false;
  /** The damage die, and the additional damage. */
  die = 0;
  extra = 0;
  /** What armour feels: the attack strength, bare Strength or ES. */
  strength = 0;
  /** The damage at step 1, and how much of it a parry or shield stopped. */
  force = 0;
  stopped = 0;
  harm = 0;
  critical = 0;
  lucky = false;
  /** The defender's counterblow, if his riposte won. */
  counter: Blow | null = null;
  terms: Terms = undefined;

  constructor(attacker: Combatant, target: Combatant, kind: BlowKind, weapon: Weapon, hand: number) {
    this.attacker = attacker;
    this.target = target;
    this.kind = kind;
    this.weapon = weapon;
    this.hand = hand;
  }
}

/**
 * What a deed takes from the round. After a `free` one he is asked again, a `pass` keeps his attacks for parrying,
 * and `guard` is a round spent behind his shield.
 */
export type Cost = 'free' | 'attack' | 'round' | 'guard' | 'wait' | 'pass';
export type Deed = (play: WfrpPlay, fighter: Combatant) => Cost;
export type Action = Blow | Deed;

export function isBareHanded(blow: Blow): boolean {
  return blow.weapon.reach === 'fist';
}
