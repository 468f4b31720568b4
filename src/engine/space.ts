import type { Cover, Fighter, FightState, Point, Zone } from './state.ts';

/** Forgives the rounding of a move that ends exactly at reach. */
const slack = 1e-6;

/** The most room that a token is given, in any game's unit. */
const elbowRoom = 2;

export function distanceBetween(one: Point, other: Point): number {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function isWithin(one: Point, other: Point, reach: number): boolean {
  return distanceBetween(one, other) <= reach + slack;
}

export function isInside(zone: Pick<Zone, 'points'>, x: number, y: number): boolean {
  const points = zone.points;
  let inside = false;
  for (let index = 0, before = points.length - 1; index < points.length; before = index++) {
    const a = points[index] as Point;
    const b = points[before] as Point;
    if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

export function isNative(fighter: Fighter, except: readonly string[]): boolean {
  for (const tag of except) if (fighter.persona.tags.includes(tag)) return true;
  return false;
}

/** The best cover of the zones that he stands in. */
export function coverOf(state: FightState, fighter: Fighter): Cover {
  let cover: Cover = 'none';
  for (const zone of state.scene.zones) {
    if (zone.cover !== 'none' && cover !== 'hard' && isInside(zone, fighter.x, fighter.y)) cover = zone.cover;
  }
  return cover;
}

function isHardGoing(state: FightState, fighter: Fighter, x: number, y: number): boolean {
  for (const zone of state.scene.zones) {
    if (zone.hardGoing && isInside(zone, x, y) && !isNative(fighter, zone.except)) return true;
  }
  return false;
}

/** Follows the line from him through `goal` for up to `length`, and gives the length covered or the movement spent. */
function walk(
  state: FightState,
  fighter: Fighter,
  goal: Point,
  length: number,
  allowance: number,
  want: 'covered' | 'spent',
): number {
  if (state.scene.zones.length === 0) return Math.min(length, allowance);
  const apart = distanceBetween(fighter, goal);
  const stride = Math.max(0.25, Math.min(length, allowance) / 400);
  let covered = 0;
  let spent = 0;
  while (covered < length - slack && spent < allowance - slack) {
    const along = (covered + Math.min(stride, length - covered) / 2) / apart;
    const x = fighter.x + (goal.x - fighter.x) * along;
    const y = fighter.y + (goal.y - fighter.y) * along;
    const rate = isHardGoing(state, fighter, x, y) ? 2 : 1;
    const step = Math.min(stride, length - covered, (allowance - spent) / rate);
    covered += step;
    spent += step * rate;
  }
  return want === 'covered' ? covered : spent;
}

/** The movement that it takes to come within `reach` of `goal`. Hard going counts double. */
export function costToReach(state: FightState, fighter: Fighter, goal: Point, reach: number): number {
  const length = distanceBetween(fighter, goal) - reach;
  return length <= slack ? 0 : walk(state, fighter, goal, length, Infinity, 'spent') - slack;
}

/** Moves him straight at `goal` until he is within `reach` or his movement is spent. Returns the length covered. */
export function moveToward(state: FightState, fighter: Fighter, goal: Point, allowance: number, reach: number): number {
  const apart = distanceBetween(fighter, goal);
  if (apart - reach <= slack) return 0;
  const covered = walk(state, fighter, goal, apart - reach, allowance, 'covered');
  fighter.x += ((goal.x - fighter.x) * covered) / apart;
  fighter.y += ((goal.y - fighter.y) * covered) / apart;
  if (state.scene.mapped && reach > 0 && isWithin(fighter, goal, reach)) stepAside(state, fighter, goal, reach);
  return covered;
}

/** Moves him straight away from `threat`. Returns the length covered. */
export function moveAway(state: FightState, fighter: Fighter, threat: Point, allowance: number): number {
  const apart = distanceBetween(fighter, threat);
  // From the very same spot, each side backs toward its own edge.
  const angle = Math.PI * (1 + (2 * fighter.side) / state.standing.length);
  const dx = apart > slack ? (fighter.x - threat.x) / apart : Math.cos(angle);
  const dy = apart > slack ? (fighter.y - threat.y) / apart : Math.sin(angle);
  return moveToward(state, fighter, { x: fighter.x + dx * allowance, y: fighter.y + dy * allowance }, allowance, 0);
}

/** On a map, takes the nearest free place around `goal`, so that tokens do not pile up. */
function stepAside(state: FightState, fighter: Fighter, goal: Point, reach: number): void {
  const approach = Math.atan2(fighter.y - goal.y, fighter.x - goal.x);
  // At a longer reach, such as a charge's, the places are still only a pace apart.
  const gap = Math.min(reach, elbowRoom);
  for (const turn of [0, 1, -1, 2, -2, 3]) {
    const angle = approach + (turn * Math.PI * gap) / (3 * reach);
    const place = { x: goal.x + Math.cos(angle) * reach, y: goal.y + Math.sin(angle) * reach };
    const taken = state.fighters.some(
      (other) =>
        other !== fighter && other.status === 'fighting' && !other.persona.hidden && isWithin(other, place, gap * 0.8),
    );
    if (taken) continue;
    fighter.x = place.x;
    fighter.y = place.y;
    return;
  }
}

/** Where a side starts without a map: all on one spot, each side `distance` from its neighbours. */
export function startingPoint(side: number, sides: number, distance: number): Point {
  if (distance === 0) return { x: 0, y: 0 };
  const radius = distance / (2 * Math.sin(Math.PI / sides));
  const angle = Math.PI * (1 + (2 * side) / sides);
  const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
  return { x: tidy(Math.cos(angle) * radius), y: tidy(Math.sin(angle) * radius) };
}
