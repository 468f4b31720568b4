import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvOf } from '../../../engine/paste/csv.ts';
import { readPaste } from '../../../engine/paste/read.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { speaker } from '../../../engine/speak.ts';
import { type Language, languages } from '../../../engine/words.ts';
import { bestiary } from '../data/bestiary.ts';
import { muster } from '../entry/entry.testing.ts';
import { wfrp1 } from '../index.ts';
import { importers, pencilSheet } from './index.ts';

function exported(entries: readonly object[], preset: string, language: Language): string {
  const rows = pencilSheet(muster(entries, { preset }).play).slice(0, -1);
  return csvOf(
    rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : speaker(language)(cell)))),
    language,
  );
}

describe('export, then import', () => {
  it('changes nothing on the sheet', () => {
    const text = fc.constantFrom(
      'Ork',
      'Wódz orków',
      '=SUM(A1)',
      '+1',
      '@x',
      'O’Hara – Red',
      '"Lefty" Hans',
      'a;b, c',
      "'tis",
      '12',
    );
    const entry = fc.record(
      {
        from: fc.constantFrom(...bestiary.filter((beast) => beast.entry.A > 0).map(({ id }) => id)),
        name: text,
        other: text,
        notes: fc.oneof(text, fc.constant('one\ntwo')),
        woundsLeft: fc.nat(3),
        weapons: fc.constantFrom([], ['dagger'], ['bow'], ['two-handed-axe']),
      },
      { requiredKeys: ['from', 'name'] },
    );
    fc.assert(
      fc.property(
        fc.array(entry, { minLength: 1, maxLength: 4 }),
        fc.constantFrom('core', 'wisniewski', 'scobin'),
        fc.constantFrom(...languages),
        (entries, preset, language) => {
          const sheet = exported(entries, preset, language);
          const { fighters, unread } = readPaste(sheet, [wfrp1]);
          expect(unread).toEqual([]);
          expect(exported(fighters, preset, language)).toBe(sheet);
        },
      ),
      { seed: 4, numRuns: 150 },
    );
  });
});

describe('any text', () => {
  const sheet = 'Nazwa;WW;US;+ do ran;PP;ŻW;EI;Inne;Uwagi\n';
  const profile = 'Kurt\nM WS BS S T W I A Dex Ld Int Cl WP Fel\n4 43 35 3 4 8 40 1 29 39 28 27 26 25\n';

  function readAll(text: string) {
    return importers.flatMap((importer) => {
      importer.detect(text);
      try {
        return importer.read(text).fighters;
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    });
  }

  it('gives fighters that an encounter accepts, or none', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        sheet,
        profile,
        'Ork;35;25;4;4;7;30',
        'Ork 35 25 4 4 7 30',
        'Skills: ',
        'Trappings: ',
        'Fate: ',
        'sword',
        'shield',
        ' or ',
        ' and ',
        '3 GC',
        'd6',
      ),
      fc.constantFrom(...'\n\n\t;,|"()/-*: 0199'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    let read = 0;
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
        const fighters = readAll(pieces.join(''));
        read += fighters.length;
        if (fighters.length > 0) muster(fighters);
      }),
      { seed: 5, numRuns: 600 },
    );
    expect(read).toBeGreaterThan(100);
  });

  it.each([' ', '1 ', '1/', '(', ',', 'sword, ', ' and ', 'x,\n', '-'])('gets through a long run of %j', (piece) => {
    const run = piece.repeat(20_000 / piece.length);
    expect(readAll(`${sheet}Ork;35;25;4;4;7;30\n${run}x\nOrk;${run}x;1;1;${run}x`).length).toBeGreaterThan(0);
    expect(readAll(`${profile}Trappings: ${run}x`).length).toBeGreaterThan(0);
  });
});
