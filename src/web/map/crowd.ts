import type { Point } from '../../engine/state.ts';

/** Remembers where tokens lie by squares of side `gap`, so that asking about a place costs the same in any crowd. */
function floorPlan(gap: number): { take(place: Point): void; blocker(place: Point): Point | undefined } {
  const squares = new Map<number, Point[]>();
  const squareOf = ({ x, y }: Point, across = 0, down = 0): number =>
    (Math.floor(x / gap) + across) * 65_537 + Math.floor(y / gap) + down;
  return {
    take: (place) => squares.set(squareOf(place), [...(squares.get(squareOf(place)) ?? []), place]),
    blocker(place) {
      for (let index = 0; index < 9; index++) {
        const near = squares.get(squareOf(place, (index % 3) - 1, Math.floor(index / 3) - 1));
        const found = near?.find(({ x, y }) => (x - place.x) ** 2 + (y - place.y) ** 2 < gap * gap);
        if (found) return found;
      }
      return undefined;
    },
  };
}

/**
 * Where to draw tokens so that no two are nearer than `gap` pixels. Each keeps his own place unless one listed before
 * him covers it, and then gets the nearest that is free.
 */
export function spreadOut(pixels: readonly Point[], gap: number): Point[] {
  const { take, blocker } = floorPlan(gap);
  const blockers = pixels.map((pixel) => {
    const found = blocker(pixel);
    if (!found) take(pixel);
    return found;
  });
  // Those who are pushed off by one token go on from the ring that the last of them reached.
  const filled = new Map<Point, number>();
  return pixels.map((pixel, index) => {
    const other = blockers[index];
    if (!other) return pixel;
    const away = Math.atan2(pixel.y - other.y, pixel.x - other.x);
    for (let ring = filled.get(other) ?? 1; ; ring += 0.5) {
      const radius = ring * gap * 1.1;
      for (let step = 0; step < ring * 12; step++) {
        const angle = away + ((step % 2 === 0 ? -step : step + 1) * Math.PI) / (ring * 12);
        const place = { x: other.x + Math.cos(angle) * radius, y: other.y + Math.sin(angle) * radius };
        if (blocker(place)) continue;
        take(place);
        filled.set(other, ring);
        return place;
      }
    }
  });
}
