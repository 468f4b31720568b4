import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../src/engine/random.ts';
import { speaker } from '../src/engine/speak.ts';
import { deltaOf } from '../src/server/delta.ts';
import { pack } from '../src/server/pack.ts';
import { systems } from '../src/systems/index.ts';
import { changed, unpack } from '../src/web/net/unpack.ts';
import { anyCommand, sitAt } from './support/live.ts';

const sampleOf = (system) => sitAt(system, system.samples[0].file(speaker('en')));
const sent = (value) => JSON.parse(JSON.stringify(value));

test.each(systems)('every view of a $id fight is rebuilt from its changes as it was', (system) => {
  const table = sampleOf(system);
  const random = new Random(3, 0);
  let [last, known] = [];
  for (let commands = 0; commands < 40; commands++) {
    const view = table.view();
    const packed = pack(view);
    known = changed(known, sent(deltaOf(last, packed)));
    last = packed;
    expect(unpack(known)).toEqual(sent(view));
    table.send(commands % 7 === 6 ? { type: 'undo' } : anyCommand(view, random));
  }
});

test('a form of declarations packs to less than a third', () => {
  const view = sampleOf(systems.find(({ id }) => id === 'fen')).view();
  expect(JSON.stringify(pack(view)).length).toBeLessThan(JSON.stringify(view).length / 3);
});

test('any value is rebuilt from any other and their delta', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', 'b', null, true),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('id', 'handle', 'value', 'items'), fc.option(tie('value'), { nil: undefined })),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const delta = deltaOf(before, after);
      expect(delta ? changed(sent(before), sent(delta)) : sent(before)).toStrictEqual(sent(after));
    }),
    { numRuns: 2000 },
  );
});

test('a log that slides sends only its new entry', () => {
  const log = (from) => Array.from({ length: 3 }, (_, at) => ({ id: `1.${from + at}`, lines: ['a miss'] }));
  expect(deltaOf(log(1), log(1))).toBeUndefined();
  expect(deltaOf(log(1), log(2))).toEqual({ items: [1, 2, [2, { value: log(2)[2] }]] });
});
