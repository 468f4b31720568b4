import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Journal } from './journal.ts';
import { failOnce, tempFolder } from './store.testing.ts';

const records = [{ format: 1 }, { text: 'Zażółć 🐉\n"}', list: [{}, { a: 1 }] }, { n: 12 }, { deep: { er: {} } }];

function written() {
  const path = join(tempFolder(), 'journal.jsonl');
  return { path, journal: Journal.create(path, records), bytes: fs.readFileSync(path) };
}

describe('a journal', () => {
  test('cut at any byte gives its whole lines, and goes on cleanly from them', () => {
    const { path, bytes } = written();
    const ends = [...bytes.keys()].filter((index) => bytes[index] === 0x0a);
    for (let length = 0; length <= bytes.length; length++) {
      fs.writeFileSync(path, bytes.subarray(0, length));
      const whole = records.slice(0, ends.filter((end) => end <= length).length);
      const cut = Journal.read(path);
      expect(cut).toMatchObject({ records: whole, damaged: false });
      cut.journal.append({ more: true });
      expect(Journal.read(path)).toMatchObject({ records: [...whole, { more: true }], damaged: false });
    }
  });

  test('takes zeros at its end for a torn write, and zeros before more lines for damage', () => {
    const { path, bytes } = written();
    fs.appendFileSync(path, Buffer.alloc(300));
    expect(Journal.read(path)).toMatchObject({ records, damaged: false });
    fs.writeFileSync(path, Buffer.from(bytes).fill(0, 20, 30));
    expect(Journal.read(path)).toMatchObject({ records: records.slice(0, 1), damaged: true });
  });

  test('still reads after an editor has given it a byte-order mark, Windows line ends and a blank line', () => {
    const { path, bytes } = written();
    fs.writeFileSync(path, `\ufeff${String(bytes).replaceAll('\n', '\r\n')}\r\n`);
    Journal.read(path).journal.append({ more: true });
    expect(Journal.read(path)).toMatchObject({ records: [...records, { more: true }], damaged: false });
  });

  test('syncs a record after writing it and before returning', () => {
    const { path, journal } = written();
    const seen: string[] = [];
    const spy = vi.spyOn(fs, 'fdatasyncSync').mockImplementation(() => void seen.push(fs.readFileSync(path, 'utf8')));
    journal.append({ more: true });
    spy.mockRestore();
    expect(seen).toEqual([expect.stringMatching(/\{"more":true\}\n$/)]);
  });

  test.each([
    ['openSync', 'EROFS', 'read-only'],
    ['writeSync', 'ENOSPC', 'disk is full'],
    ['fdatasyncSync', 'ENOSPC', 'disk is full'],
  ] as const)('keeps no trace of a record when %s fails with %s, and takes the next', (call, code, message) => {
    const { path, journal, bytes } = written();
    failOnce(call, code);
    expect(() => journal.append({ refused: 'a rather long record' })).toThrow(message);
    expect(fs.readFileSync(path)).toEqual(bytes);
    journal.append({ n: 1 });
    expect(Journal.read(path).records).toEqual([...records, { n: 1 }]);
  });
});
