import { Refusal } from '../../engine/refusal.ts';
import type { AttackResult } from '../../engine/ruleset.ts';
import { blowOf, land } from './blows.ts';
import { freshRound, weaponInHand } from './fighter.ts';
import { loose } from './free/shots.ts';
import { takeAllOpenings } from './melee/bonus.ts';
import { exchange } from './melee/exchange.ts';
import { say } from './text/sheet.ts';
import type { FenFighter, FenPlay, Weapon } from './types.ts';
import { rollForMelee } from './values.ts';

/** Fen has no range bands, so the usual words stand for the base range and multiples of it. */
const bands: Readonly<Record<string, number>> = { short: 1, medium: 2, long: 3 };

function metresAt(weapon: Weapon, range: string | number = 'short'): number {
  const metres = Object.hasOwn(bands, range) ? (bands[range] as number) * weapon.range : Number(range);
  if (!(metres >= 0 && Number.isFinite(metres))) throw new Refusal(say('badRange', { range }));
  return metres;
}

function freshen(fighter: FenFighter): void {
  fighter.now = freshRound();
  fighter.last = freshRound();
  fighter.now.takesPart = true;
  fighter.now.readOnce = true;
  fighter.melee = 0;
}

export function attack(
  whole: FenPlay,
  attacker: FenFighter,
  target: FenFighter,
  range: string | number | undefined,
): AttackResult {
  // The odds end with the harm, so what a wound calls for is not rolled.
  const play = { ...whole, rules: { ...whole.rules, afterWound: [] } };
  const before = attacker.taken;
  const weapon = weaponInHand(attacker);
  freshen(attacker);
  freshen(target);
  if (weapon.kind !== 'melee') {
    const distance = metresAt(weapon, range);
    attacker.x = target.x + distance;
    attacker.y = target.y;
    const shot = loose(play, { shooter: attacker, weapon: attacker.weapon, target, distance }, []);
    land(play, [shot]);
    return { hit: shot.advantage >= 0, harm: shot.harm, harmToAttacker: 0, marks: [] };
  }
  rollForMelee(play, attacker);
  rollForMelee(play, target);
  const blow = blowOf(play, attacker, target, weapon, 'melee');
  exchange(play, [blow]);
  takeAllOpenings(play);
  return { hit: blow.advantage >= 0, harm: blow.harm, harmToAttacker: attacker.taken - before, marks: [] };
}
