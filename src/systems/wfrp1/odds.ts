import { lookUp } from '../../engine/names.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { AttackResult } from '../../engine/ruleset.ts';
import { resolveBlow } from './attack.ts';
import { type Blow, bands } from './blow.ts';
import { type Combatant, weaponInHand } from './fighter.ts';
import type { Missile } from './gear.ts';
import { meleeBlow } from './hands.ts';
import { fixInitiative } from './initiative.ts';
import type { WfrpPlay } from './play.ts';
import { bandAt, resolveShot, shotAt } from './shooting.ts';
import { sayAsk } from './text/asks.ts';
import { sayLab } from './text/lab.ts';

export const attackMarks = [{ id: 'critical', name: sayLab('critical') }];

const namedBands = bands.map((id) => ({ id, name: sayAsk(`band.${id}`) }));
const critical = ['critical'];
const unmarked: string[] = [];

function bandOf(missile: Missile, range: string | number): number {
  if (typeof range === 'number') {
    if (range > missile.extreme) throw new Refusal(sayLab('beyondRange', { range, most: missile.extreme }));
    return bandAt(missile, range);
  }
  const band = lookUp(namedBands, range);
  if (band === undefined) throw new Refusal(sayLab('unknownRange', { range, known: [...bands] }));
  return bands.indexOf(band.id);
}

function resolve(play: WfrpPlay, attacker: Combatant, target: Combatant, range: string | number | undefined): Blow {
  const weapon = weaponInHand(attacker);
  if (!weapon.ranged && (range === undefined || weapon.missile === null)) {
    const blow = meleeBlow(play, attacker, target);
    blow.forOdds = true;
    resolveBlow(play, blow);
    return blow;
  }
  const shot = shotAt(play, attacker, target, attacker.weapon);
  shot.band = bandOf(shot.missile as Missile, range ?? 0);
  resolveShot(play, shot);
  return shot;
}

export function attack(
  play: WfrpPlay,
  attacker: Combatant,
  target: Combatant,
  range: string | number | undefined,
): AttackResult {
  attacker.luck = 0;
  target.luck = 0;
  target.surprisedUntil = -1;
  fixInitiative(play, attacker);
  fixInitiative(play, target);
  const blow = resolve(play, attacker, target, range);
  return {
    hit: blow.hit,
    harm: blow.harm,
    harmToAttacker: blow.counter?.harm ?? 0,
    marks: blow.critical > 0 ? critical : unmarked,
  };
}
