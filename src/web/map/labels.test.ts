import { expect, test } from 'vitest';
import { placeLabels, spotsOnRing, spotsOnShape } from './labels.ts';

const screen = { width: 600, height: 400 };
const centre = { x: 200, y: 200 };

test('the labels of rings that nearly coincide keep off each other and off a token', () => {
  const token = { x: 290, y: 200, width: 60, height: 60 };
  const labels = [90, 90, 95].map((radius) => ({ text: 'Move · 5 yd', spots: spotsOnRing(centre, radius, screen) }));
  const boxes = [token, ...placeLabels(labels, [token], screen)];
  expect(boxes).toHaveLength(4);
  for (const [index, one] of boxes.entries()) {
    for (const other of boxes.slice(0, index)) {
      const beside = Math.abs(one.x - other.x) >= (one.width + other.width) / 2;
      expect(beside || Math.abs(one.y - other.y) >= (one.height + other.height) / 2).toBe(true);
    }
  }
});

test('a zone is named in full while a corner of it is in sight, and not at all once it is not', () => {
  const named = (x: number) => {
    const corners = [
      { x, y: -300 },
      { x: x + 200, y: 90 },
    ];
    return placeLabels([{ text: 'Marsh · hard going', spots: spotsOnShape(corners, screen) }], [], screen);
  };
  const [label] = named(590);
  expect(label.x + label.width / 2).toBeLessThanOrEqual(600);
  expect(label.y).toBeGreaterThan(0);
  expect(named(610)).toEqual([]);
});
