import type { ChoiceView, FieldView, FightView, QuestionView } from '../fight/view-types.ts';

// The choices of a declaration share most of their fields, and fighters share them with each other. Sent in full,
// they are nine tenths of a view.

type Choosing = Extract<QuestionView, { kind: 'choice' }>;
export type PackedChoice = Omit<ChoiceView, 'fields'> & { fields: number[] };

/** A view whose questions name their fields by their place in `fields`. */
export interface PackedView extends Omit<FightView, 'questions'> {
  questions: (Exclude<QuestionView, Choosing> | (Omit<Choosing, 'choices'> & { choices: PackedChoice[] }))[];
  fields: FieldView[];
}

export function pack(view: FightView): PackedView {
  const fields: FieldView[] = [];
  const places = new Map<FieldView | string, number>();
  function placeOf(field: FieldView): number {
    const known = places.get(field);
    if (known !== undefined) return known;
    const text = JSON.stringify(field);
    const place = places.get(text) ?? fields.push(field) - 1;
    places.set(text, place).set(field, place);
    return place;
  }
  const questions = view.questions.map((question) =>
    question.kind === 'choice'
      ? { ...question, choices: question.choices.map((choice) => ({ ...choice, fields: choice.fields.map(placeOf) })) }
      : question,
  );
  return { ...view, questions, fields };
}
