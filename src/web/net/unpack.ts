import type { ChoiceView, FieldView, FightView } from '../../fight/view-types.ts';
import type { PackedChoice, PackedView } from '../../server/pack.ts';

export function unpack({ fields, questions, ...view }: PackedView): FightView {
  const whole = (choice: PackedChoice): ChoiceView => ({
    ...choice,
    fields: choice.fields.map((place) => fields[place] as FieldView),
  });
  return {
    ...view,
    questions: questions.map((question) =>
      question.kind === 'choice' ? { ...question, choices: question.choices.map(whole) } : question,
    ),
  };
}
