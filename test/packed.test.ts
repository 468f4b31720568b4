import { expect, test } from 'vitest';
import { Random } from '../src/engine/random.ts';
import { speaker } from '../src/engine/speak.ts';
import { pack } from '../src/server/pack.ts';
import { systems } from '../src/systems/index.ts';
import { unpack } from '../src/web/net/unpack.ts';
import { anyCommand, sitAt } from './support/live.ts';

const sampleOf = (system) => sitAt(system, system.samples[0].file(speaker('en')));
const sent = (value) => JSON.parse(JSON.stringify(value));

test.each(systems)('every view of a $id fight unpacks to what it was', (system) => {
  const table = sampleOf(system);
  const random = new Random(3, 0);
  for (let commands = 0; commands < 40; commands++) {
    const view = table.view();
    expect(unpack(sent(pack(view)))).toEqual(sent(view));
    table.send(anyCommand(view, random));
  }
});

test('a form of declarations packs to less than a third', () => {
  const view = sampleOf(systems.find(({ id }) => id === 'fen')).view();
  expect(JSON.stringify(pack(view)).length).toBeLessThan(JSON.stringify(view).length / 3);
});
