import { expect, test } from 'vitest';
import { framing, roundLength, shifted, snapped, toField, toScreen } from './camera.ts';

const size = { width: 600, height: 400 };
const lens = { x: 3, y: -2, scale: 20, ...size };

test('a pinch keeps what is between the fingers between them', () => {
  const [from, to] = [
    { x: 100, y: 50 },
    { x: 140, y: 90 },
  ];
  const after = toScreen({ ...shifted(lens, from, to, 1.7), ...size }, toField(lens, from));
  expect(after.x).toBeCloseTo(to.x);
  expect(after.y).toBeCloseTo(to.y);
});

test('everyone is on the screen after framing, however far apart', () => {
  const points = [
    { x: -150, y: 0 },
    { x: 150, y: 40 },
  ];
  for (const { x, y } of points.map((point) => toScreen({ ...framing(points, size, 2), ...size }, point))) {
    expect(x > 0 && x < size.width && y > 0 && y < size.height).toBe(true);
  }
});

test('a token lands in the middle of a grid square', () => {
  expect(snapped({ x: 4.9, y: -0.1 }, 2)).toEqual({ x: 5, y: -1 });
  expect(snapped({ x: 4.94, y: -0.11 }, 0)).toEqual({ x: 4.9, y: -0.1 });
});

test('the scale bar has a round length', () => {
  expect([3, 20, 45].map((scale) => roundLength(scale, 100))).toEqual([20, 5, 2]);
});
