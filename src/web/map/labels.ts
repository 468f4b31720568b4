import type { Point } from '../../engine/state.ts';
import type { Size } from './camera.ts';

/** In pixels, about its middle. */
export interface Box extends Point, Size {}

export interface Label {
  text: string;
  /** Where its middle may go, best first. It is left out if none of them is on the screen. */
  spots: Point[];
}

/** A guess, since measuring would make the browser lay the page out. */
const letter = { width: 5.8, height: 15 };

function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/** Puts each label on the first of its spots where it covers nothing, or else where it covers least. */
export function placeLabels(labels: readonly Label[], obstacles: readonly Box[], screen: Size): (Box & Label)[] {
  const taken = [...obstacles];
  const within = (middle: number, length: number, room: number): number =>
    Math.max(length / 2, Math.min(room - length / 2, middle));
  return labels.flatMap((label) => {
    const [width, height] = [label.text.length * letter.width + 8, letter.height];
    let best: Box | undefined;
    let least = Infinity;
    for (const { x, y } of label.spots) {
      if (least === 0 || x < 0 || y < 0 || x > screen.width || y > screen.height) continue;
      const box = { x: within(x, width, screen.width), y: within(y, height, screen.height), width, height };
      const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      if (covered < least) [best, least] = [box, covered];
    }
    if (!best) return [];
    taken.push(best);
    return [{ ...label, ...best }];
  });
}

/** Along a ring, starting where it faces the middle of the screen. */
export function spotsOnRing(centre: Point, radius: number, screen: Size): Point[] {
  const inward = Math.atan2(screen.height / 2 - centre.y, screen.width / 2 - centre.x);
  const turn = Math.min(Math.PI / 12, 36 / radius);
  return Array.from({ length: 24 }, (_, step) => {
    const angle = inward + (step % 2 === 0 ? -step : step + 1) * (turn / 2);
    return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
  });
}

/** Over, under or in the part of a shape that is on the screen. */
export function spotsOnShape(corners: readonly Point[], screen: Size): Point[] {
  const span = (axis: 'x' | 'y', room: number): [number, number] => [
    Math.max(0, Math.min(...corners.map((corner) => corner[axis]))),
    Math.min(room, Math.max(...corners.map((corner) => corner[axis]))),
  ];
  const [[left, right], [top, bottom]] = [span('x', screen.width), span('y', screen.height)];
  if (left > right || top > bottom) return [];
  const rows = [top - 10, top + 12, bottom + 10, bottom - 12, top + 56, (top + bottom) / 2];
  return [0.5, 0.25, 0.75].flatMap((share) =>
    rows.filter((y) => y <= bottom + 10).map((y) => ({ x: left + (right - left) * share, y })),
  );
}
