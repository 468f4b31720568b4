import type { Choice, Field, Prompt, Values } from '../../../engine/forms.ts';
import { distanceBetween } from '../../../engine/space.ts';
import { fighterAt } from '../../../engine/state.ts';
import { fighterField, optionField } from '../fields.ts';
import { weaponInHand } from '../fighter.ts';
import { gapTo } from '../melees.ts';
import { sayAsk } from '../text/ask.ts';
import type { Act, ActKind, FenFighter, FenPlay, Plan } from '../types.ts';
import {
  actDetails,
  actOptions,
  courseFields,
  type Declarer,
  declarer,
  extraFields,
  reactionFields,
  readAct,
  readCourse,
  readExtras,
  readReaction,
  shotWarning,
  speechFields,
  weaponOptions,
} from './form-fields.ts';
import { flight, sidearm } from './orders.ts';
import { actOf, baseMove, courseOf, diceForExtraAction, freeMove, planOf, withLoading } from './plans.ts';
import { firstAnswer, prefilled, remembered } from './prefill.ts';
import { isRattled } from './shots.ts';

const alsoFight: Field = { kind: 'flag', id: 'melee', label: sayAsk('alsoFight'), value: false, more: true };

/** The plan of a choice whose own acts are `acts`, with what the shared fields add. */
function planFrom({ fighter }: Declarer, values: Values, acts: readonly Act[]): Plan {
  return planOf(values.melee === true, withLoading(fighter, [...acts, ...readExtras(values)]), readCourse(values));
}

function besides(who: Declarer): Field[] {
  return [alsoFight, ...courseFields(who, true), ...extraFields(who)];
}

function readying(fighter: FenFighter, values: Values): Act[] {
  const weapon = Number(values.weapon);
  return weapon === fighter.weapon ? [] : [actOf('ready', -1, weapon)];
}

function fight(who: Declarer): Choice<Plan> {
  const { play, fighter } = who;
  const free = freeMove(play, fighter);
  const tooFar = (foe: FenFighter): boolean => gapTo(fighter, foe) > free + baseMove;
  const weapons = weaponOptions(fighter, ({ kind }) => kind === 'melee');
  const closing = fighterField('target', sayAsk('closeWith'), who.foes, who.foe, {}, (foe) =>
    tooFar(foe) ? sayAsk('tooFar', { metres: Math.round(distanceBetween(fighter, foe)) }) : undefined,
  );
  return {
    id: 'fight',
    label: sayAsk('fight'),
    key: 'f',
    fields: [
      ...(fighter.melee === 0 ? closing : courseFields(who, true)),
      optionField('weapon', sayAsk('weapon'), weapons, String(sidearm(fighter)), {
        more: sidearm(fighter) === fighter.weapon,
      }),
      ...extraFields(who),
    ],
    answer(values) {
      const plan = { ...planFrom(who, values, readying(fighter, values)), melee: true };
      if (values.target === undefined) return plan;
      const foe = fighterAt(play.state, Number(values.target));
      // The half action costs nothing where it is his only one.
      const acts = plan.acts.length === 0 && gapTo(fighter, foe) > free ? [actOf('move')] : plan.acts;
      return { ...plan, acts, course: courseOf('toward', foe.id), insists: !play.state.scene.mapped && tooFar(foe) };
    },
  };
}

function shoot(who: Declarer): Choice<Plan>[] {
  const { fighter } = who;
  const weapons = weaponOptions(fighter, ({ kind }) => kind !== 'melee');
  if (weapons.length === 0 || who.foes.length === 0) return [];
  const weapon = optionField('weapon', sayAsk('weapon'), weapons, String(fighter.weapon), { more: true });
  const acts = (values: Values): Act[] => [...readying(fighter, values), actOf('shoot', Number(values.target))];
  const dice = (withLoading(fighter, acts({ weapon: weapon.value, target: -1 })).length - 1) * diceForExtraAction;
  const held = weaponInHand(fighter);
  return [
    {
      id: 'shoot',
      label: sayAsk('shoot'),
      key: 's',
      ...(dice > 0 && { hint: sayAsk('loading', { dice }) }),
      ...(held.kind !== 'melee' && isRattled(fighter, held) && { warning: sayAsk('rattled') }),
      fields: [
        ...fighterField('target', sayAsk('target'), who.foes, who.foe, {}, shotWarning(who)),
        weapon,
        ...besides(who),
      ],
      answer: (values) => planFrom(who, values, acts(values)),
    },
  ];
}

function prepare(who: Declarer): Choice<Plan>[] {
  const bows = weaponOptions(who.fighter, ({ kind }) => kind === 'bow');
  const choice: Choice<Plan> = {
    id: 'prepare',
    label: sayAsk('prepare'),
    key: 'a',
    fields: [
      optionField('weapon', sayAsk('weapon'), bows, String(who.fighter.weapon), { more: true }),
      ...courseFields(who, true),
    ],
    answer: (values) => planFrom(who, values, [...readying(who.fighter, values), actOf('aim')]),
  };
  return bows.length > 0 ? [choice] : [];
}

function move(who: Declarer): Choice<Plan> {
  const paces = actOptions(who, ['walk', 'move', 'run', 'sprint']);
  return {
    id: 'move',
    label: sayAsk('move'),
    key: 'g',
    fields: [optionField('pace', sayAsk('pace'), paces), ...courseFields(who, false), alsoFight, ...extraFields(who)],
    answer: (values) => planFrom(who, values, values.pace === 'walk' ? [] : [actOf(values.pace as ActKind)]),
  };
}

function react(who: Declarer): Choice<Plan>[] {
  const choice: Choice<Plan> = {
    id: 'react',
    label: sayAsk('react'),
    key: 'r',
    fields: [...reactionFields(who), ...besides(who)],
    answer(values) {
      const reaction = readReaction(values);
      const extras = readExtras(values);
      // He loads whether or not the case arises, so that a shot that is not taken stays prepared.
      const acts = withLoading(who.fighter, reaction.kind === 'shoot' ? [...extras, actOf('shoot')] : extras);
      const direct = reaction.kind === 'shoot' ? acts.slice(0, -1) : acts;
      return { ...planOf(values.melee === true, direct, readCourse(values)), reaction };
    },
  };
  return who.others.length > 0 ? [choice] : [];
}

function choicesOf(who: Declarer): Choice<Plan>[] {
  const { play, fighter } = who;
  const others = actOptions(who, ['ready', 'spell', 'mechanism', 'mental', 'bandage', 'draw', 'restring', 'other']);
  return [
    fight(who),
    ...shoot(who),
    ...prepare(who),
    move(who),
    {
      id: 'dodge',
      label: sayAsk('dodge'),
      key: 'd',
      fields: besides(who),
      answer: (values) => planFrom(who, values, [actOf('dodge')]),
    },
    ...react(who),
    {
      id: 'other',
      label: sayAsk('other'),
      key: 'o',
      fields: [optionField('act', sayAsk('action'), others), ...actDetails(who, 'act', '', false), ...besides(who)],
      answer: (values) => planFrom(who, values, [readAct(values, values.act as ActKind, '')]),
    },
    {
      id: 'flee',
      label: sayAsk('flee'),
      more: true,
      ...(fighter.melee !== 0 && { warning: sayAsk('leaving') }),
      answer: () => flight(play, fighter, who.foe ?? -1),
    },
    { id: 'wait', label: sayAsk('wait'), key: 'w', answer: () => planOf(false, []) },
  ];
}

/** All forms of a round reach the GM at once, so in a battle the rank and file do without the tucked-away fields. */
function isRankAndFile({ state }: FenPlay, { persona }: FenFighter): boolean {
  const copies = state.fighters.filter((other) => other.persona.group === persona.group).length;
  return state.fighters.length > 30 && copies >= 5;
}

export function declarationForm(play: FenPlay, fighter: FenFighter): Prompt<Plan> {
  const first = firstAnswer(play, fighter);
  const brief = isRankAndFile(play, fighter);
  const choices = choicesOf(declarer(play, fighter)).map((choice): Choice<Plan> => {
    const blank = [...(choice.fields ?? []), ...speechFields];
    const fields = choice.id === first.choice ? blank.map((field) => prefilled(field, first.values ?? {})) : blank;
    return {
      ...choice,
      ...(choice.id === first.choice && { more: false }),
      fields: brief ? fields.filter(({ more }) => !more) : fields,
      answer(given) {
        const values = { ...Object.fromEntries(fields.map(({ id, value }) => [id, value])), ...given };
        const form = remembered(play, fighter, choice.id, blank, values);
        return { ...choice.answer(values), speech: String(values.speech).trim(), shout: values.shout === true, form };
      },
    };
  });
  choices.sort((one, other) => Number(other.id === first.choice) - Number(one.id === first.choice));
  return { title: sayAsk('declare'), choices };
}
