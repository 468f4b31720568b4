import type { Point } from '../../engine/state.ts';

export interface Size {
  width: number;
  height: number;
}

/** The point of the field at the middle of the screen, and the pixels to one unit of distance. */
export interface Camera extends Point {
  scale: number;
}

/** A camera on a screen. The map is drawn in pixels, so that lines and names keep their size at any zoom. */
export interface Lens extends Camera, Size {}

const scales = { least: 0.2, most: 200 };

/** In pixels: however far out the camera is, the outermost tokens stay whole and clear of the tools. */
const elbowRoom = 60;

export function toScreen(lens: Lens, { x, y }: Point): Point {
  return { x: (x - lens.x) * lens.scale + lens.width / 2, y: (y - lens.y) * lens.scale + lens.height / 2 };
}

export function toField(lens: Lens, { x, y }: Point): Point {
  return { x: (x - lens.width / 2) / lens.scale + lens.x, y: (y - lens.height / 2) / lens.scale + lens.y };
}

/** Zooms by `factor`, and brings what was under the pixel `from` under the pixel `to`. */
export function shifted(lens: Lens, from: Point, to: Point, factor = 1): Camera {
  const held = toField(lens, from);
  const scale = Math.min(scales.most, Math.max(scales.least, lens.scale * factor));
  return { x: held.x - (to.x - lens.width / 2) / scale, y: held.y - (to.y - lens.height / 2) / scale, scale };
}

/** Shows all of `points` with room to move, and never so near that a duel fills the screen. */
export function framing(points: readonly Point[], { width, height }: Size, reach: number, margin = elbowRoom): Camera {
  const span = (axis: 'x' | 'y'): [middle: number, length: number] => {
    const values = points.length > 0 ? points.map((point) => point[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low + reach * 2];
  };
  const [[x, across], [y, down]] = [span('x'), span('y')];
  const inner = (length: number): number => Math.max(length * 0.6, length - margin * 2);
  return { x, y, scale: Math.max(scales.least, Math.min(inner(width) / across, inner(height) / down, 56 / reach)) };
}

/** The middle of a grid square, or without a grid, the point to a tenth of a unit. */
export function snapped({ x, y }: Point, grid: number): Point {
  const snap = (value: number): number =>
    grid > 0 ? (Math.floor(value / grid) + 0.5) * grid : Math.round(value * 10) / 10;
  return { x: snap(x), y: snap(y) };
}

export function rectangle(one: Point, other: Point): Point[] {
  return [one, { x: other.x, y: one.y }, other, { x: one.x, y: other.y }];
}

/** The longest of 1, 2, 5, 10, 20… units that fits in `pixels`. */
export function roundLength(scale: number, pixels: number): number {
  const power = 10 ** Math.floor(Math.log10(pixels / scale));
  return ([5, 2, 1].find((step) => step * power * scale <= pixels) ?? 1) * power;
}
