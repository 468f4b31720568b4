import { isEngaged } from '../../engine/engagement.ts';
import type { Choice, Field, Values } from '../../engine/forms.ts';
import { fighterAt, type Point } from '../../engine/state.ts';
import type { Question } from '../../engine/table.ts';
import type { Words } from '../../engine/words.ts';
import { mountBlow } from './attack.ts';
import { blowChoice, clearTarget, likelyTarget, shotChoice, targetField, usableWeapons } from './attack-choices.ts';
import type { Action, Blow, Deed, Manner } from './blow.ts';
import * as deeds from './deeds.ts';
import { type Combatant, weaponAt, weaponInHand } from './fighter.ts';
import { isHealer } from './first-aid.ts';
import { goingOf, toTenths, yardsFromHere } from './going.ts';
import { missileAt } from './hands.ts';
import { spellChoices } from './magic.ts';
import { orderedAction, spareWeapon } from './orders.ts';
import type { WfrpPlay } from './play.ts';
import { goBerserk } from './psychology.ts';
import { isLoaded, load, loadingTime } from './shooting.ts';
import { gapTo, isDying, isPinned, isWinning } from './standing.ts';
import { rates, yardsAt } from './stats.ts';
import { type AskKey, sayAsk } from './text/asks.ts';

type Choices = Choice<Action>[];

function deed(id: AskKey, does: Deed, extras: Partial<Choice<Action>> = { more: true }): Choice<Action> {
  return { id, label: sayAsk(id), ...extras, answer: () => does };
}

function manoeuvre(play: WfrpPlay, fighter: Combatant, manner: Exclude<Manner, 'harm'>): Choices {
  const unskilled = manner === 'disarm' && !fighter.profile.skills.disarm;
  const heading = { id: manner, label: sayAsk(manner), more: true, ...(unskilled && { warning: sayAsk('unskilled') }) };
  const shape = (blow: Blow): void => {
    blow.manner = manner;
  };
  return blowChoice(play, fighter, heading, shape, manner === 'grapple' ? -1 : undefined);
}

function ridingRisk({ mounted, profile }: Combatant): { warning?: Words } {
  return mounted && !profile.skills.ride ? { warning: sayAsk('cannotRide') } : {};
}

function attacks(play: WfrpPlay, fighter: Combatant): Choices {
  const charge = (blow: Blow): void => {
    blow.charge = true;
  };
  const free = !isEngaged(fighter) && fighter.spent === 0;
  return [
    ...blowChoice(play, fighter, { id: 'attack', label: sayAsk('attack'), key: 'a' }),
    ...(free
      ? blowChoice(
          play,
          fighter,
          { id: 'charge', label: sayAsk('charge'), key: 'c', more: true, ...ridingRisk(fighter) },
          charge,
        )
      : []),
    ...shotChoice(play, fighter),
    ...play.rules.choices.flatMap((hook) => hook(play, fighter)),
    ...spellChoices(play, fighter),
    ...manoeuvre(play, fighter, 'stun'),
    ...manoeuvre(play, fighter, 'disarm'),
    ...manoeuvre(play, fighter, 'grapple'),
  ];
}

const paces = ['cautious', 'standard', 'running'] as const;

function moves(play: WfrpPlay, fighter: Combatant): Choices {
  const engaged = isEngaged(fighter);
  const warning = engaged ? { warning: sayAsk('freeBlows') } : {};
  const options = paces.map((id) => ({
    id,
    label: sayAsk(`pace.${id}`, { yards: toTenths(yardsFromHere(play, fighter, rates[id])) }),
    ...(goingOf(play, fighter) > 1 && { note: sayAsk('hardGoing') }),
    ...(id === 'running' && ridingRisk(fighter)),
  }));
  const pace: Field = { id: 'pace', kind: 'option', label: sayAsk('pace'), options, value: 'standard' };
  const obstacle: Field = { id: 'obstacle', kind: 'flag', label: sayAsk('obstacle'), value: false, more: true };
  const rate = (values: Values): number => rates[values.pace as (typeof paces)[number]] / (values.obstacle ? 2 : 1);
  const foe = targetField(play, fighter);
  const choices: Choices = [];
  if (foe !== undefined && !engaged) {
    choices.push({
      id: 'advance',
      label: sayAsk('advance'),
      key: 'v',
      more: gapTo(play.state, fighter, fighterAt(play.state, foe.value as number)) === 0,
      fields: [foe, pace, obstacle],
      answer: (values) => deeds.advancing(fighterAt(play.state, values.target as number), rate(values)),
    });
  }
  const beaten = play.state.fighters[fighter.foe];
  if (beaten && isWinning(fighter, beaten) && fighter.movedIn !== play.state.round)
    choices.push(deed('press', deeds.press));
  if (play.state.scene.mapped) {
    const to: Field = { id: 'to', kind: 'point', label: sayAsk('to'), value: { x: fighter.x, y: fighter.y } };
    choices.push({
      id: 'move',
      label: sayAsk('move'),
      key: 'g',
      ...warning,
      fields: [to, pace, obstacle],
      answer: (values) => deeds.movingTo(values.to as Point, rate(values)),
    });
  }
  const answer: Choice<Action>['answer'] = (values) => deeds.withdrawing(rate(values));
  return [
    ...choices,
    { id: 'withdraw', label: sayAsk('withdraw'), more: true, ...warning, fields: [pace, obstacle], answer },
  ];
}

function handling(play: WfrpPlay, fighter: Combatant): Choices {
  const { profile } = fighter;
  const choices: Choices = [];
  const hands = usableWeapons(play, fighter).filter((hand) => hand !== fighter.weapon);
  if (hands.length > 0) {
    const options = hands.map((hand) => ({ id: String(hand), label: weaponAt(fighter, hand).name }));
    const spare = spareWeapon(play.state, fighter, false);
    const value = String(hands.includes(spare) ? spare : hands[0]);
    choices.push({
      id: 'ready',
      label: sayAsk('ready'),
      key: 'r',
      hint: sayAsk('price.attack'),
      more: fighter.weapon >= 0 && !weaponInHand(fighter).ranged,
      fields: [{ id: 'weapon', kind: 'option', label: sayAsk('weapon'), options, value }],
      answer: ({ weapon }) => deeds.readying(Number(weapon)),
    });
  }
  const missile = missileAt(fighter, fighter.weapon);
  if (missile.load > 0 && missile.kind !== 'thrown' && (fighter.shots[fighter.weapon] as number) < missile.shots) {
    const hint = sayAsk('loadingLeft', { left: loadingTime(play, fighter) - fighter.loading });
    choices.push(deed('load', load, { key: 'l', hint }));
  }
  const armFree = Math.max(fighter.shieldArmUntil, fighter.weaponArmUntil) < play.state.round;
  if (profile.shield !== null && !fighter.shieldInHand && fighter.shieldWear.gone === 0 && armFree) {
    choices.push(deed('raise-shield', deeds.raiseShield, { hint: sayAsk('price.attack') }));
  }
  if (fighter.weapon >= 0 && !weaponInHand(fighter).traits.natural) choices.push(deed('drop', deeds.letFall));
  if (profile.pack > 0 && !fighter.packDropped)
    choices.push(deed('drop-pack', deeds.dropPack, { more: fighter.excess === 0 }));
  if (profile.mount !== null && fighter.mountWounds >= 0) {
    choices.push(deed(fighter.mounted ? 'dismount' : 'mount', deeds.mountOrDismount));
  }
  if (profile.skills['frenzied-attack'] && !fighter.frenzied) choices.push(deed('frenzy', goBerserk, {}));
  return choices;
}

function firstAid({ state }: WfrpPlay, fighter: Combatant): Choice<Action> {
  const patients = state.fighters.filter(
    (other) => other === fighter || (!other.persona.hidden && (other.status === 'fighting' || other.status === 'down')),
  );
  const dying = patients.find((other) => other.side === fighter.side && isDying(other));
  const options = patients.map(({ id }) => ({ fighter: id }));
  return {
    id: 'aid',
    label: sayAsk('aid'),
    more: dying === undefined,
    ...(!isHealer(fighter) && { warning: sayAsk('unskilledAid') }),
    fields: [{ id: 'target', kind: 'fighter', label: sayAsk('patient'), options, value: (dying ?? fighter).id }],
    answer: ({ target }) => deeds.aiding(fighterAt(state, target as number)),
  };
}

function leaving(fighter: Combatant): Choices {
  const blows = isEngaged(fighter) ? { hint: sayAsk('freeBlows') } : {};
  const warning = fighter.frenzied ? { warning: sayAsk('inFrenzy') } : {};
  return [
    deed('flee', deeds.flee, { key: 'f', more: !fighter.mustFlee, ...blows, ...warning }),
    deed('surrender', deeds.surrender),
  ];
}

function pinnedChoices(play: WfrpPlay, fighter: Combatant): Choices {
  if (fighter.holding < 0) {
    const [flight, surrender] = leaving(fighter) as [Choice<Action>, Choice<Action>];
    const label = sayAsk(fighter.lockedWith >= 0 ? 'strainAtLock' : 'strain');
    return [deed('strain', deeds.strain, { label }), ...(fighter.lockedWith >= 0 ? [flight] : []), surrender];
  }
  return [
    deed('strain', deeds.strain, { label: sayAsk('keepHold') }),
    ...play.rules.choices.flatMap((hook) => hook(play, fighter)),
    deed('let-go', deeds.letGo, {}),
  ];
}

/** The id of what he is most likely to do. It goes by nothing that his player could not know. */
function likelyChoice(play: WfrpPlay, fighter: Combatant): string {
  const foe = likelyTarget(play, fighter);
  if (foe === undefined)
    return play.state.fighters.some((other) => other.side === fighter.side && isDying(other)) ? 'aid' : 'pass';
  if (fighter.prone && fighter.struggle !== 'lie') return 'rise';
  if (fighter.mustFlee && !fighter.prone) return 'flee';
  const ranged = weaponInHand(fighter).ranged;
  const spare = spareWeapon(play.state, fighter, false) >= 0;
  const shoots = ranged && !isEngaged(fighter) && (!spare || clearTarget(play, fighter) !== undefined);
  if (shoots) return isLoaded(fighter, fighter.weapon) ? 'shoot' : 'load';
  if ((ranged || fighter.weapon < 0) && spare) return 'ready';
  return !isEngaged(fighter) && gapTo(play.state, fighter, foe) > yardsAt(play, fighter, rates.charge)
    ? 'advance'
    : 'attack';
}

function freeChoices(play: WfrpPlay, fighter: Combatant, held: boolean): Choices {
  const choices = [
    ...attacks(play, fighter),
    ...(fighter.prone && fighter.struggle !== 'lie'
      ? [deed('rise', deeds.rise, { hint: sayAsk('price.attack') })]
      : []),
    ...moves(play, fighter),
    ...handling(play, fighter),
    firstAid(play, fighter),
    ...(held ? [] : [deed('wait', deeds.wait, { key: 'w', hint: sayAsk('waitHint') })]),
    deed('pass', deeds.pass, { key: 'p', hint: sayAsk('passHint'), more: true }),
    ...leaving(fighter),
  ];
  const likely = likelyChoice(play, fighter);
  const first = choices.filter(({ id }) => id === likely).map((choice) => ({ ...choice, more: false }));
  return [...first, ...choices.filter(({ id }) => id !== likely)];
}

/** The subject is whether he has waited already. */
export const turnQuestion: Question<WfrpPlay, Action, boolean> = {
  id: 'turn',
  audience: 'owner',
  decide: orderedAction,
  prompt: (play, fighter, held) => ({
    title:
      fighter.attacks > 1
        ? sayAsk('turnOf', { nth: Math.min(fighter.spent + 1, fighter.attacks), all: fighter.attacks })
        : sayAsk('turn'),
    choices: isPinned(fighter) ? pinnedChoices(play, fighter) : freeChoices(play, fighter, held),
  }),
};

function mountAt(play: WfrpPlay, rider: Combatant, target: Combatant): Blow {
  return mountBlow(rider, target, play.rules.horsemanship && target.prone ? 'trample' : 'melee');
}

/** A trained mount's own attack. Under `mounted` it tramples whoever is on the ground. */
export const mountQuestion: Question<WfrpPlay, Blow | null> = {
  id: 'mount',
  audience: 'owner',
  decide: (play, rider) => mountAt(play, rider, fighterAt(play.state, rider.foe)),
  prompt(play, rider) {
    const target = targetField(play, rider);
    const still: Choice<null> = { id: 'pass', label: sayAsk('pass'), key: 'p', answer: () => null };
    if (target === undefined) return { title: sayAsk('mountTurn'), choices: [still] };
    const attack: Choice<Blow> = {
      id: 'attack',
      label: sayAsk(play.rules.horsemanship ? 'attackOrTrample' : 'attack'),
      key: 'a',
      fields: [target],
      answer: (values) => mountAt(play, rider, fighterAt(play.state, values.target as number)),
    };
    return { title: sayAsk('mountTurn'), choices: [attack, still] };
  },
};
