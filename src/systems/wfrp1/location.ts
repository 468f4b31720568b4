import { d100 } from '../../engine/dice.ts';
import type { Reader } from '../../engine/table.ts';
import type { Blow } from './blow.ts';
import { body, head, type Location, leftArm, leftLeg, rightArm, rightLeg } from './gear.ts';
import type { WfrpPlay } from './play.ts';
import { plainRoll } from './rolls.ts';

/** The attack roll with its digits swapped. */
export function locationNumber(face: number): number {
  return face === 100 ? 100 : (face % 10) * 10 + ((face / 10) | 0);
}

export function locationAt(number: number): Location {
  if (number <= 35) return number <= 15 ? head : rightArm;
  if (number <= 80) return number <= 55 ? leftArm : body;
  return number <= 90 ? rightLeg : leftLeg;
}

/** Where the blow lands, or would if its location number were moved by `shift`. */
export const struck: Reader = (face, shift) => locationAt(locationNumber(face) + shift);

const locationRoll = plainRoll('location', 'owner', locationAt);

/** Read only when something turns on it, which keeps exact odds quick. */
export function locationOf(play: WfrpPlay, blow: Blow): Location {
  if (blow.location === -1) {
    const { table } = play;
    const found = blow.roll === null ? table.roll(locationRoll, d100, blow.attacker) : table.read(struck, blow.roll, 0);
    blow.location = found as Location;
  }
  return blow.location;
}
