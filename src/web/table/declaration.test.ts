import { expect, test } from 'vitest';
import { declarationOf, outrunsFields, replyOf } from './declaration.ts';
import { turn } from './questions.testing.ts';

const whole = turn('ann');
const lean = { ...whole, choices: whole.choices.map((choice, index) => (index ? { ...choice, fields: [] } : choice)) };

test.each([
  [1, 'orc'],
  [-1, 'rat'],
  [5, 'rat'],
  [-4, 'rat'],
])('%i steps through the targets lead to the %s', (steps, target) => {
  expect(replyOf(declarationOf(whole, { values: {}, steps })).values).toEqual({ target });
});

test.each([
  { choice: 'charge', values: {}, steps: 1 },
  { choice: 'charge', values: { target: 'orc' } },
])('what is set before the fields come holds once they do: %j', (draft) => {
  const early = declarationOf(lean, draft);
  expect(outrunsFields(early)).toBe(true);
  const row = declarationOf(whole, early.draft);
  expect(outrunsFields(row)).toBe(false);
  expect(replyOf(row)).toMatchObject({ choice: 'charge', values: { target: 'orc' } });
});

test('a choice alone need not wait for its fields', () => {
  expect(outrunsFields(declarationOf(lean, { choice: 'charge', values: {} }))).toBe(false);
});
