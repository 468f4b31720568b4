import { fighterAt } from '../../engine/state.ts';
import type { Words } from '../../engine/words.ts';
import {
  distract,
  letGo,
  logCondition,
  makeVulnerable,
  setFatigue,
  setFree,
  shake,
  stun,
  unshake,
} from './conditions.ts';
import { setBerserk } from './form.ts';
import { type ConditionId, sayCondition } from './text/conditions.ts';
import { bound, entangled, type SavageFighter, type SavagePlay } from './types.ts';

// How the GM gives each condition and takes it away.

type Switch = (play: SavagePlay, fighter: SavageFighter, on: boolean) => void;

function plainly(id: ConditionId, set: (fighter: SavageFighter, on: boolean) => void): Switch {
  return (play, fighter, on) => {
    set(fighter, on);
    logCondition(play, fighter, id, on);
  };
}

function flagged(id: 'prone' | 'defending'): Switch {
  return plainly(id, (fighter, on) => Object.assign(fighter, { [id]: on }));
}

function inflicted(
  id: ConditionId,
  inflict: (play: SavagePlay, fighter: SavageFighter) => void,
  ended: Partial<SavageFighter>,
): Switch {
  return (play, fighter, on) =>
    on ? inflict(play, fighter) : plainly(id, () => Object.assign(fighter, ended))(play, fighter, false);
}

function gripped(id: ConditionId, grip: number): Switch {
  return (play, fighter, on) => {
    if (on) fighter.grip = grip;
    else setFree(play, fighter);
    logCondition(play, fighter, id, on);
  };
}

const switches: Record<Exclude<ConditionId, 'surprised'>, Switch> = {
  shaken: (play, fighter, on) => (on ? shake : unshake)(play, fighter),
  distracted: inflicted('distracted', distract, { distracted: 0 }),
  vulnerable: (play, fighter, on) => {
    if (!on && fighter.holds >= 0 && fighterAt(play.state, fighter.holds).grip === bound) letGo(play, fighter);
    inflicted('vulnerable', makeVulnerable, { vulnerable: 0 })(play, fighter, on);
  },
  stunned: inflicted('stunned', stun, { stunned: false }),
  prone: flagged('prone'),
  entangled: gripped('entangled', entangled),
  bound: gripped('bound', bound),
  fatigue: (play, fighter, on) => {
    logCondition(play, fighter, 'fatigue', on);
    setFatigue(play, fighter, on ? fighter.fatigue + 1 : 0);
  },
  defending: flagged('defending'),
  aiming: plainly('aiming', (fighter, on) => Object.assign(fighter, { aim: Number(on) })),
  berserk: plainly('berserk', setBerserk),
  bleeding: plainly('bleeding', (fighter, on) => Object.assign(fighter, { bleeding: on })),
};

export function conditionOptions(ids: readonly string[]): { id: string; label: Words }[] {
  return ids.map((id) => ({ id, label: sayCondition(id as ConditionId) }));
}

/** Only the fallen bleed out, and only those who stand can be anything else. */
export function conditionsFor(play: SavagePlay, { status }: SavageFighter): string[] {
  if (status === 'fighting') return Object.keys(switches).filter((id) => id !== 'bleeding');
  return status === 'down' && play.rules.dying !== null ? ['bleeding'] : [];
}

export function setCondition(play: SavagePlay, fighter: SavageFighter, id: unknown, on: boolean): void {
  if (conditionsFor(play, fighter).includes(String(id))) switches[id as keyof typeof switches](play, fighter, on);
}
