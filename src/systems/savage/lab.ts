import { engage } from '../../engine/engagement.ts';
import { lookUp } from '../../engine/names.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { AttackResult, Measure, Ruleset } from '../../engine/ruleset.ts';
import type { Words } from '../../engine/words.ts';
import { type Details, freely, usual } from './action.ts';
import { attackCheck, mayCounter } from './attack.ts';
import { raise, success, throwTrait } from './checks.ts';
import { rollDamage, toughnessAgainst, unharmed, woundsFrom } from './damage.ts';
import { rangeBands } from './data/situations.ts';
import { healing, ratingRank, readRating } from './data/traits.ts';
import { traitDice } from './dice.ts';
import { meleeWeapon, ratingOf, weaponAt } from './form.ts';
import { stabilise } from './manoeuvres.ts';
import { attackModifier, bandAt, numberToHit, skillFor } from './modifiers.ts';
import { saySheet } from './text/sheet.ts';
import type { SavageFighter, SavagePlay, Weapon } from './types.ts';

// What the simulator and exact odds ask of the game.

const missed = -2;

/** The Wounds of one attack before any Benny, or `unharmed` or `missed`. */
function outcomeOf(
  play: SavagePlay,
  attacker: SavageFighter,
  target: SavageFighter,
  weapon: Weapon,
  details: Details,
): number {
  const modifier = attackModifier(play, attacker, target, weapon, details, false, undefined);
  const degree = throwTrait(
    play,
    attacker,
    attackCheck,
    skillFor(weapon),
    modifier,
    numberToHit(play, attacker, target, weapon),
    undefined,
  );
  if (degree < success) return missed;
  const damage = rollDamage(play, attacker, target, weapon, details, degree >= raise, null);
  return woundsFrom(play, target, damage, toughnessAgainst(play, attacker, target, weapon, details));
}

function rangePenalty(weapon: Weapon, range: string | number): number {
  if (typeof range === 'string') {
    const band = lookUp(rangeBands, range);
    if (!band) throw new Refusal(saySheet('unknownBand', { range }));
    return band.penalty;
  }
  const most = 4 * (weapon.range[2] as number);
  if (range > most) throw new Refusal(saySheet('beyondRange', { weapon: weapon.name, most }));
  return bandAt(weapon, range).penalty;
}

export function attack(
  play: SavagePlay,
  attacker: SavageFighter,
  target: SavageFighter,
  range: string | number | undefined,
): AttackResult {
  const weapon = weaponAt(attacker, 0);
  // Nobody helps, and where the two happen to stand on a map does not count.
  play.state.scene = { ...play.state.scene, mapped: false };
  play.state.leaders = [];
  if (!weapon.ranged) engage(play.state, attacker, target);
  const details = weapon.ranged ? { ...usual, range: rangePenalty(weapon, range ?? 'short') } : usual;
  const outcome = outcomeOf(play, attacker, target, weapon, details);
  const counters = outcome === missed && !weapon.ranged && mayCounter(play, target, attacker);
  return {
    hit: outcome !== missed,
    harm: Math.max(0, outcome),
    harmToAttacker: counters ? Math.max(0, outcomeOf(play, target, attacker, meleeWeapon(target), freely)) : 0,
    marks: outcome > unharmed ? ['shaken'] : [],
  };
}

function bestHealer({ state }: SavagePlay, patient: SavageFighter): SavageFighter | undefined {
  const skill = (fighter: SavageFighter): number => ratingRank(ratingOf(fighter, healing));
  const friends = state.fighters.filter(({ side, status }) => side === patient.side && status === 'fighting');
  return friends.sort((one, other) => skill(other) - skill(one) || one.rank - other.rank)[0];
}

/** Round by round, each of the dying rolls Vigor, and then the best healer left on his side tries to stabilise him. */
export function settle(play: SavagePlay): void {
  const { dying } = play.rules;
  if (dying === null) return;
  for (const patient of play.state.fighters) {
    const healer = patient.bleeding ? bestHealer(play, patient) : undefined;
    if (healer) Object.assign(healer, { declared: 1, ran: 0, distracted: 0 });
    while (patient.bleeding) {
      dying.bleed(play, patient);
      if (patient.bleeding && healer) stabilise(play, healer, patient, usual);
    }
  }
}

export const measures: readonly Measure<SavagePlay>[] = [
  { id: 'wounded', label: saySheet('measureWounded'), kind: 'chance', read: ({ wounds }) => (wounds > 0 ? 1 : 0) },
  { id: 'maimed', label: saySheet('measureMaimed'), kind: 'chance', read: ({ maimed }) => (maimed ? 1 : 0) },
  { id: 'bennies', label: saySheet('measureBennies'), kind: 'amount', read: ({ benniesSpent }) => benniesSpent },
];

export function assumptions({ state, rules }: SavagePlay): { orders: Words[]; ignored: Words[] } {
  const plain = state.fighters.filter(({ profile }) => profile.orders.attack === 'plain');
  const shoots = state.fighters.some(({ profile }) => profile.weapons.some(({ ranged }) => ranged));
  const names = [...plain.slice(0, 8).map(({ persona }) => persona.name), ...(plain.length > 8 ? ['…'] : [])];
  return {
    orders: [
      ...(plain.length < state.fighters.length ? [saySheet('ordersBest')] : []),
      ...(plain.length > 0 ? [saySheet('ordersPlain', { names })] : []),
      ...(rules.bennies ? [saySheet('ordersBennies'), saySheet('ordersPool')] : []),
    ],
    ignored: [
      saySheet('ignoredTactics'),
      saySheet('ignoredPowers'),
      ...(shoots ? [saySheet('ignoredAmmunition')] : []),
    ],
  };
}

/** `s8` or `s12+2`: a Trait die with its Wild Die. */
export const notation: NonNullable<Ruleset['notation']> = (text) => {
  const rating = /^s\s*\d/i.test(text.trim()) ? readRating(text.trim().slice(1)) : undefined;
  return rating && { dice: traitDice(rating.sides, true, Infinity), read: (outcome) => outcome + rating.bonus };
};
