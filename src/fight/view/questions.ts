import { distribution, facesByDie } from '../../engine/dice.ts';
import { matchAnswer } from '../../engine/forms.ts';
import type { Input, Open, OpenChoice, OpenRoll } from '../../engine/tables/live.ts';
import type { Reply } from '../commands.ts';
import { mergeInputs } from '../drive.ts';
import { readChoice } from '../obey.ts';
import { standingOffers } from '../offers.ts';
import { mayAnswer } from '../seats.ts';
import { say } from '../text.ts';
import { dieAfter, throwOn } from '../typed.ts';
import type { GmView, Lean, OfferView, QuestionView, RollView } from '../view-types.ts';
import { choiceView, leanChoiceView } from './forms.ts';
import type { Viewer } from './viewer.ts';

function chanceOf({ roll, dice, a, b }: OpenRoll): number {
  let chance = 0;
  for (const [outcome, weight] of distribution(dice).chances)
    if (roll.passes?.(roll.read(outcome, a, b))) chance += weight;
  return Math.round(chance * 1e6) / 1e6;
}

function partlyThrown(viewer: Viewer, open: OpenRoll): RollView['partly'] {
  const next = dieAfter(open, open.faces);
  if (!next || open.faces.length === 0) return undefined;
  const { die, again, left } = next;
  const alike = open.dice.dice.slice(-left).every(({ sides, name }) => sides === die.sides && name === die.name);
  const dice = viewer.dice(`${again === 0 && alike && left > 1 ? left : ''}d${die.sides}`);
  const named = die.name === undefined ? dice : say('namedDie', { name: die.name, dice });
  const words =
    again > 0 ? say('dieAgain', { dice: named }) : die.name === undefined ? say('diceLeft', { dice }) : named;
  return { byDie: facesByDie(open.dice, open.faces), wanted: viewer.speak(words) };
}

function rollView(viewer: Viewer, open: OpenRoll): RollView {
  const { roll, fighter, faces } = open;
  const partly = partlyThrown(viewer, open);
  return {
    fighter: fighter.persona.handle,
    roll: roll.id,
    label: viewer.speak(roll.label),
    dice: viewer.dice(open.dice.notation),
    faces,
    sides: throwOn(open, faces).wanted ?? 0,
    ...(partly && { partly }),
    test: viewer.isGm && roll.passes !== undefined,
    terms: viewer.terms(open.terms, fighter),
    ...(viewer.isGm && roll.needs && { needs: roll.needs(open.a, open.b) }),
    ...(viewer.isGm && roll.passes && { chance: chanceOf(open) }),
  };
}

export function previewOf(viewer: Viewer, reply: Reply): RollView | undefined {
  const { moment, seat } = viewer;
  const open = moment.open.find(({ key }) => key === reply.question);
  if (open?.kind !== 'choice' || open.sealed || !mayAnswer(seat, open)) return undefined;
  const { head, pending } = moment.position;
  const inputs = mergeInputs(pending.inputs, [readChoice(moment, seat, open, reply)]);
  const [next] = moment.dryRun(head, pending.edit, inputs).table.open;
  return next?.kind === 'roll' && next.fighter.id === open.fighter.id && mayAnswer(seat, next)
    ? rollView(viewer, next)
    : undefined;
}

function promptView(viewer: Viewer, { key, fighter, prompt }: OpenChoice, lean: Lean = false): OfferView {
  const choices = prompt.choices.map((choice, index) => {
    if (!lean) return choiceView(viewer, choice);
    return lean === 'preselected' && index > 0 ? choiceView(viewer, choice, []) : leanChoiceView(viewer, choice);
  });
  return { key, fighter: fighter.persona.handle, title: viewer.speak(prompt.title), choices };
}

function questionView(viewer: Viewer, open: Open, lean: Lean): QuestionView {
  const { key } = open;
  if (open.kind === 'roll') return { key, kind: 'roll', ...rollView(viewer, open) };
  if (open.kind === 'card')
    return { key, kind: 'card', fighter: open.fighter.persona.handle, label: viewer.speak(say('card')) };
  const next = previewOf(viewer, { question: key, asShown: true });
  return {
    ...promptView(viewer, open, open.sealed && lean),
    kind: 'choice',
    sealed: open.sealed,
    ...(next && { next }),
  };
}

export function questionViews(viewer: Viewer, lean: Lean): QuestionView[] {
  return viewer.moment.open
    .filter((open) => mayAnswer(viewer.seat, open))
    .map((open) => questionView(viewer, open, lean));
}

export function wholeQuestion(viewer: Viewer, key: string): QuestionView | undefined {
  const open = viewer.moment.open.find((open) => open.key === key && mayAnswer(viewer.seat, open));
  return open && questionView(viewer, open, false);
}

export function offerViews(viewer: Viewer): OfferView[] {
  const { moment, seat } = viewer;
  return moment
    .once('offers', () => standingOffers(moment))
    .flatMap(({ open }) => (mayAnswer(seat, open) ? [promptView(viewer, open)] : []));
}

function inputText(viewer: Viewer, open: Open, input: Input): string {
  if ('faces' in input) return input.faces.join(' ') || `= ${input.outcome}`;
  if ('card' in input) return viewer.card(input.card);
  const match = open.kind === 'choice' && 'choice' in input ? matchAnswer(open.prompt, input) : undefined;
  const target = match?.choice.fields?.find(({ kind }) => kind === 'fighter');
  const name = target && viewer.state.fighters[Number(match?.values[target.id])]?.persona.name;
  return [viewer.speak(match?.choice.label ?? ''), ...(name ? [name] : [])].join(': ');
}

/** The inputs of the latest action. Even the GM cannot read a declaration before the reveal. */
export function inputViews(viewer: Viewer): GmView['inputs'] {
  const sealed = new Set(viewer.moment.sealed.map(({ open }) => open));
  return (viewer.moment.lastAction()?.run.table.used ?? [])
    .filter(({ input }) => !('orders' in input))
    .map(({ open, input }) => {
      const what = open.kind === 'choice' ? undefined : open.kind === 'roll' ? open.roll.label : say('card');
      const label = [open.fighter.persona.name, ...(what ? [viewer.speak(what)] : [])].join(': ');
      return {
        key: input.key,
        label,
        text: sealed.has(open) ? viewer.speak(say('sealed')) : inputText(viewer, open, input),
      };
    });
}
