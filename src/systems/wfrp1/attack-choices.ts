import { areEngaged, isEngaged, isFoe } from '../../engine/engagement.ts';
import type { Choice, Field, Option, Values } from '../../engine/forms.ts';
import { distanceBetween } from '../../engine/space.ts';
import { type Cover, covers, fighterAt } from '../../engine/state.ts';
import type { Words } from '../../engine/words.ts';
import { type Blow, bands } from './blow.ts';
import { type Combatant, weaponAt } from './fighter.ts';
import { everywhere, type Location, locationName, type Missile, type Mount, type Weapon } from './gear.ts';
import { canWield, isDropped, meleeBlow, missileAt } from './hands.ts';
import type { WfrpPlay } from './play.ts';
import { bandAt, isLoaded, shotAt } from './shooting.ts';
import { gapTo, nearestFoe } from './standing.ts';
import { rates, yardsAt } from './stats.ts';
import { sayAsk } from './text/asks.ts';

// The forms on which a blow or a shot is declared.

/** Of equally near foes, the one with the fewest on him, so that a side spreads out. */
function leastBeset({ state }: WfrpPlay, fighter: Combatant, nearest: Combatant): Combatant {
  if (areEngaged(fighter, nearest)) return nearest;
  const gap = gapTo(state, fighter, nearest) + 0.01;
  const near = state.fighters.filter((other) => isFoe(fighter, other) && gapTo(state, fighter, other) <= gap);
  return near.reduce((best, other) => (other.attackers < best.attackers ? other : best), nearest);
}

export function likelyTarget(play: WfrpPlay, fighter: Combatant): Combatant | undefined {
  const { state } = play;
  if (fighter.holding >= 0) return fighterAt(state, fighter.holding);
  const last = state.fighters[fighter.lastTarget];
  if (last && isFoe(fighter, last) && (!isEngaged(fighter) || gapTo(state, fighter, last) === 0)) return last;
  const nearest = nearestFoe(state, fighter);
  return nearest && leastBeset(play, fighter, nearest);
}

/** A foe who can be shot at with no risk to anyone else. */
export function clearTarget(play: WfrpPlay, fighter: Combatant): Combatant | undefined {
  const likely = likelyTarget(play, fighter);
  if (likely === undefined || !isEngaged(likely)) return likely;
  const clear = play.state.fighters.filter((other) => isFoe(fighter, other) && !isEngaged(other));
  return clear.sort((one, other) => distanceBetween(fighter, one) - distanceBetween(fighter, other))[0];
}

/** Foes who fight, then the fallen, then his friends. Undefined if nobody is left to attack. */
export function targetField(
  play: WfrpPlay,
  fighter: Combatant,
  warn?: (other: Combatant) => Words | undefined,
  preferred = likelyTarget(play, fighter),
  note?: (other: Combatant) => Words,
): Field | undefined {
  const place = (other: Combatant): number => (other.side === fighter.side ? 2 : other.status === 'fighting' ? 0 : 1);
  const others = play.state.fighters
    .filter(
      (other) => other !== fighter && !other.persona.hidden && (other.status === 'fighting' || other.status === 'down'),
    )
    .sort((one, other) => place(one) - place(other));
  const likely = preferred ?? others.find((other) => other.side !== fighter.side);
  if (likely === undefined) return undefined;
  const options = others.map((other) => {
    const warning = other.side === fighter.side ? sayAsk('friend') : warn?.(other);
    return { fighter: other.id, ...(note && { note: note(other) }), ...(warning && { warning }) };
  });
  if (!others.includes(likely)) options.unshift({ fighter: likely.id });
  return { id: 'target', kind: 'fighter', label: sayAsk('target'), options, value: likely.id };
}

/** Without a map, distances are too rough to warn of. */
function outOfReach({ state }: WfrpPlay, beyond: boolean): Words | undefined {
  return state.scene.mapped && beyond ? sayAsk('outOfRange') : undefined;
}

export function isFitForBrawl({ id, reach, traits }: Weapon): boolean {
  return reach === 'fist' || traits.improvised || traits.natural || id === 'club' || id === 'quarter-staff';
}

function rangesOf(missile: Missile): Words {
  return sayAsk('ranges', { ranges: [...new Set(bands.map((id) => missile[id]))].join('/') });
}

function rangeNote(missile: Missile, distance: number): Words {
  const band = distance > missile.extreme ? 'beyond' : (bands[bandAt(missile, distance)] ?? 'extreme');
  // Rounded up, so that a shot just past a band never reads as within it.
  return sayAsk('yardsOff', { yards: Math.ceil(distance * 10 - 1e-6) / 10 + 0, band: sayAsk(`band.${band}`) });
}

function weaponOption(play: WfrpPlay, fighter: Combatant, hand: number, shooting: boolean): Option {
  const weapon = weaponAt(fighter, hand);
  const atHand = hand < 0 || hand === fighter.weapon || hand === fighter.offhand || weapon.traits.natural;
  let warning: Words | undefined;
  if (!atHand) warning = sayAsk(isDropped(fighter, hand) ? 'onTheGround' : 'notInHand');
  if (shooting && !isLoaded(fighter, hand)) warning = sayAsk('notLoaded');
  if (play.rules.brawl !== null && !isFitForBrawl(weapon)) warning = sayAsk('notForBrawl');
  const note = shooting && rangesOf(missileAt(fighter, hand));
  return { id: String(hand), label: weapon.name, ...(note && { note }), ...(warning && { warning }) };
}

export function usableWeapons({ state }: WfrpPlay, fighter: Combatant): number[] {
  return fighter.profile.weapons.flatMap((_, hand) => (canWield(state, fighter, hand) ? [hand] : []));
}

function weaponField(play: WfrpPlay, fighter: Combatant, hands: number[], chosen: number, shooting: boolean): Field {
  const options = [...new Set([chosen, ...hands])].map((hand) => weaponOption(play, fighter, hand, shooting));
  const real = options.filter(({ id }) => id !== '-1').length;
  const more = real < 2 && options[0]?.warning === undefined;
  return { id: 'weapon', kind: 'option', label: sayAsk('weapon'), options, value: String(chosen), more };
}

function extraFields(play: WfrpPlay, fighter: Combatant): Field[] {
  const spots = everywhere.map((location) => ({ id: String(location), label: locationName(location) }));
  const options = [{ id: '-1', label: sayAsk('anywhere') }, ...spots];
  const riders = play.state.fighters.some((other) => other.mounted && isFoe(fighter, other));
  return [
    { id: 'modifier', kind: 'number', label: sayAsk('modifier'), min: -100, max: 100, value: 0, more: true },
    { id: 'aim', kind: 'option', label: sayAsk('aim'), options, value: '-1', more: true },
    { id: 'unseen', kind: 'flag', label: sayAsk('unseen'), value: false, more: true },
    ...(riders ? [{ id: 'atMount', kind: 'flag', label: sayAsk('atMount'), value: false, more: true } as const] : []),
  ];
}

function declare(blow: Blow, values: Values): Blow {
  blow.modifier = values.modifier as number;
  blow.aim = Number(values.aim) as Location | -1;
  blow.unseen = values.unseen === true;
  blow.atMount = values.atMount === true && blow.target.mounted;
  blow.rear = values.rear === true;
  return blow;
}

/** Once a round, or once in two thirds. */
export function canRear({ rules, state }: WfrpPlay, rider: Combatant): boolean {
  if (!rules.horsemanship || !rider.mounted) return false;
  const { trained, rears } = rider.profile.mount as Mount;
  return trained && rears && state.round >= rider.rearedIn + (rules.pace.parts > 1 ? 2 : 1);
}

type Heading = Omit<Choice<Blow>, 'answer' | 'fields'>;

/** A melee attack of some kind, or none if there is nobody to strike. `hand` fixes the weapon. */
export function blowChoice(
  play: WfrpPlay,
  fighter: Combatant,
  heading: Heading,
  shape?: (blow: Blow) => void,
  hand?: number,
): Choice<Blow>[] {
  const { state } = play;
  const stride = yardsAt(play, fighter, rates.charge);
  const target = targetField(play, fighter, (other) => outOfReach(play, gapTo(state, fighter, other) > stride));
  if (target === undefined) return [];
  const hands = [...usableWeapons(play, fighter), -1];
  const fields = [target, ...(hand === undefined ? [weaponField(play, fighter, hands, fighter.weapon, false)] : [])];
  if (canRear(play, fighter)) fields.push({ id: 'rear', kind: 'flag', label: sayAsk('rear'), value: true });
  const answer = (values: Values): Blow => {
    const blow = meleeBlow(play, fighter, fighterAt(state, values.target as number), hand ?? Number(values.weapon));
    declare(blow, values);
    shape?.(blow);
    return blow;
  };
  return [{ ...heading, fields: [...fields, ...extraFields(play, fighter)], answer }];
}

/** A shot or a throw. Anything but a natural weapon can be thrown. */
export function shotChoice(play: WfrpPlay, fighter: Combatant): Choice<Blow>[] {
  const hands = usableWeapons(play, fighter).filter((hand) => {
    const weapon = weaponAt(fighter, hand);
    return weapon.missile !== null || !weapon.traits.natural;
  });
  const proper = hands.filter((hand) => weaponAt(fighter, hand).missile !== null);
  const chosen = proper.includes(fighter.weapon) ? fighter.weapon : (proper[0] ?? hands[0]);
  if (chosen === undefined) return [];
  const missile = missileAt(fighter, chosen);
  const warn = (other: Combatant): Words | undefined =>
    isEngaged(other) ? sayAsk('stray') : outOfReach(play, distanceBetween(fighter, other) > missile.extreme);
  const note = (other: Combatant): Words => {
    const what = rangeNote(missile, distanceBetween(fighter, other));
    return proper.length > 1 ? sayAsk('withWeapon', { what, weapon: weaponAt(fighter, chosen).name }) : what;
  };
  const target = targetField(play, fighter, warn, clearTarget(play, fighter), note);
  if (target === undefined) return [];
  const measured = { id: 'measured', label: sayAsk('measured') };
  const ranges = [measured, ...bands.map((id) => ({ id, label: sayAsk(`band.${id}`) }))];
  const shelters = [
    { id: 'measured', label: sayAsk('asItStands') },
    ...covers.map((id) => ({ id, label: sayAsk(`cover.${id}`) })),
  ];
  const fields: Field[] = [
    target,
    weaponField(play, fighter, hands, chosen, true),
    { id: 'range', kind: 'option', label: sayAsk('range'), options: ranges, value: 'measured' },
    { id: 'cover', kind: 'option', label: sayAsk('cover'), options: shelters, value: 'measured', more: true },
    { id: 'stray', kind: 'flag', label: sayAsk('stray'), value: true, more: true },
    ...extraFields(play, fighter),
  ];
  const answer = (values: Values): Blow => {
    const shot = shotAt(play, fighter, fighterAt(play.state, values.target as number), Number(values.weapon));
    if (values.range !== 'measured') shot.band = bands.indexOf(values.range as (typeof bands)[number]);
    if (values.cover !== 'measured') shot.cover = values.cover as Cover;
    shot.stray = values.stray === true;
    return declare(shot, values);
  };
  const label = sayAsk(missile.kind === 'thrown' ? 'hurl' : 'shoot');
  const warning = isEngaged(fighter) ? { warning: sayAsk('inMelee') } : {};
  return [{ id: 'shoot', label, key: 's', more: proper.length === 0, ...warning, fields, answer }];
}
