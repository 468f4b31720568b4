import { expect, test } from 'vitest';
import { sampleOf, serve } from './server.testing.ts';

const fieldCounts = ({ view }) => view.questions[0].choices.map(({ fields }) => fields.length);

test('each outlook of the GM gets its share of a declaration’s fields, and a phone gets them all', async () => {
  const server = await serve();
  const id = await server.start(sampleOf('fen'));
  const [whole, lean, preselected] = await Promise.all(
    [undefined, true, 'preselected'].map(async (lean) => fieldCounts(await server.gm(id, { lean }))),
  );
  expect(lean[0]).toBeLessThan(whole[0]);
  expect(Math.max(...lean.slice(1))).toBeGreaterThan(0);
  expect(preselected).toEqual(lean.map((count, index) => (index === 0 ? count : 0)));

  await server.open(id);
  expect(fieldCounts(await server.phone(await server.join('Ilva'), { lean: 'preselected' }))).toEqual(whole);
});
