import { isFoe } from '../../../engine/engagement.ts';
import { type Answer, type Field, fillIn, type Values } from '../../../engine/forms.ts';
import { isUsable } from '../fighter.ts';
import { hasFriendAt } from '../melees.ts';
import type { FenFighter, FenPlay, Plan } from '../types.ts';
import { bleedingLevel } from '../wounds.ts';
import { planByOrders } from './orders.ts';

/** How the form would say what his standing orders declare. */
function suggestion(play: FenPlay, fighter: FenFighter): Answer {
  const { melee, acts, course, flees } = planByOrders(play, fighter, false);
  const act = acts.at(-1);
  if (flees) return { choice: 'flee' };
  if (melee) return { choice: 'fight', values: { target: course.goal } };
  if (!act) return { choice: 'wait' };
  if (course.way !== 'stay') {
    return { choice: 'move', values: { pace: act.kind, way: course.way, goal: course.goal, metres: course.metres } };
  }
  if (act.kind === 'shoot') return { choice: 'shoot', values: { target: act.target } };
  if (act.kind === 'aim' || act.kind === 'dodge') return { choice: act.kind === 'aim' ? 'prepare' : 'dodge' };
  return { choice: 'other', values: { act: act.kind } };
}

function isCrowded({ state }: FenPlay, fighter: FenFighter, values: Values): boolean {
  const target = state.fighters[Number(values.target)];
  return target !== undefined && hasFriendAt(state, fighter, target);
}

/** Last round's declaration, if doing it again makes sense. */
function repeated(play: FenPlay, fighter: FenFighter): Answer | undefined {
  const { form, acts } = fighter.plan;
  if (form === null || form.engaged !== (fighter.melee !== 0)) return undefined;
  const { choice, values = {} } = form;
  if (choice === 'prepare') return { choice: 'shoot' };
  if (choice === 'shoot') {
    const target = play.state.fighters[Number(values.target)];
    const same = target && isFoe(fighter, target) && isCrowded(play, fighter, values) === form.crowded;
    if (!same || !isUsable(fighter, fighter.weapon)) return undefined;
  }
  if (choice === 'wait' && fighter.melee === 0 && !fighter.persona.hidden) return undefined;
  // Whom to close with, and how fast, is a new question each round.
  if (choice === 'fight' && fighter.melee === 0) return undefined;
  if (choice === 'move' && (values.way !== 'away' || fighter.melee !== 0)) return undefined;
  if (choice === 'other') {
    const patient = values.act === 'bandage' && play.state.fighters[acts[0]?.target ?? -1];
    if (patient ? bleedingLevel(patient) === 0 : values.act !== 'spell' && values.act !== 'other') return undefined;
  }
  // Words, a weapon drawn and a step taken beside the action belong to their round.
  const { speech, shout, weapon, way, ...lasting } = values;
  const once = (slot: string): Values =>
    /^(ready|move|restring)$/.test(String(values[slot])) ? { [slot]: 'none' } : {};
  return {
    choice,
    values: { ...lasting, ...once('extra'), ...once('third'), ...(choice === 'move' && { way: 'away' }) },
  };
}

export function prefilled(field: Field, values: Values): Field {
  const { when: _always, ...alone } = field;
  const filled = fillIn([alone], values);
  return 'values' in filled ? ({ ...field, value: filled.values[field.id] } as Field) : field;
}

/** What is worth remembering of a form: the fields in plain sight, and the others that were changed. */
function changed(fields: readonly Field[], values: Values): Values {
  const kept = fields.filter(({ id, more, value }) => (more ? values[id] !== value : true) && id !== 'spot');
  return Object.fromEntries(kept.map(({ id, value }) => [id, values[id] ?? value]));
}

/** The choice and values that his form starts from. */
export function firstAnswer(play: FenPlay, fighter: FenFighter): Answer {
  return repeated(play, fighter) ?? suggestion(play, fighter);
}

export function remembered(
  play: FenPlay,
  fighter: FenFighter,
  choice: string,
  fields: readonly Field[],
  values: Values,
): Plan['form'] {
  const crowded = isCrowded(play, fighter, values);
  return { choice, values: changed(fields, values), engaged: fighter.melee !== 0, crowded };
}
