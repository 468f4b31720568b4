import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { share } from './share.ts';

describe('sharing between views', () => {
  test('always gives the new value, and the very old one when nothing has changed', () => {
    const json = fc.json().map((text) => JSON.parse(text));
    const property = fc.property(json, json, (previous, next) => {
      expect(JSON.stringify(share(previous, next))).toBe(JSON.stringify(next));
      expect(share(next, JSON.parse(JSON.stringify(next)))).toBe(next);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('keeps the fighters and log entries that did not change, though the log has slid', () => {
    const previous = {
      fighters: [
        { handle: 'a', w: 1 },
        { handle: 'b', w: 1 },
      ],
      log: [{ id: '1' }, { id: '2' }],
    };
    const next = share(previous, {
      fighters: [
        { handle: 'a', w: 0 },
        { handle: 'b', w: 1 },
      ],
      log: [{ id: '2' }, { id: '3' }],
    });
    expect(next.fighters[0]).toEqual({ handle: 'a', w: 0 });
    expect(next.fighters[1]).toBe(previous.fighters[1]);
    expect(next.log[0]).toBe(previous.log[1]);
  });
});
