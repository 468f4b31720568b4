import jsonPatch, { type Operation } from 'fast-json-patch';
import type { Fighter } from '../engine/state.ts';
import type { Frame } from './journal.ts';

// A settled frame is never changed, and shares with the one before it every field of a fighter that the step left alone.

/** A copy as it would read back from disk. */
export function thaw<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

type Json = Record<string, unknown>;

/** A copy of what is plain JSON already, such as a settled frame. It is quicker than `thaw`. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value } as Json;
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy as T;
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  if (Array.isArray(one)) {
    const items = other as unknown[];
    return one.length === items.length && one.every((item, index) => isSame(item, items[index]));
  }
  let keys = 0;
  for (const key in one) {
    if (!isSame((one as Json)[key], (other as Json)[key])) return false;
    keys++;
  }
  for (const _ in other) keys--;
  return keys === 0;
}

/** Most of a fighter is his profile, which hardly ever changes. */
function settleFighter(old: Fighter, fighter: Fighter): Fighter {
  const fields = Object.keys({ ...fighter, ...old }) as (keyof Fighter)[];
  const changed = fields.filter((field) => !isSame(old[field], fighter[field]));
  if (changed.length === 0) return old;
  const settled: Json = { ...old };
  for (const field of changed) {
    if (fighter[field] === undefined) delete settled[field];
    else settled[field] = thaw(fighter[field]);
  }
  return settled as unknown as Fighter;
}

/** The working frame as it would read back from disk, and how it differs from the frame before. */
export function settle(before: Frame, working: Frame): { frame: Frame; patch: Operation[] } {
  const frame = thaw({ ...working, state: { ...working.state, fighters: [] as Fighter[] } });
  frame.state.fighters = working.state.fighters.map((fighter, id) => {
    const old = before.state.fighters[id];
    return old ? settleFighter(old, fighter) : thaw(fighter);
  });
  return { frame, patch: jsonPatch.compare(before, frame) };
}

export function patched(base: Frame, patches: readonly Operation[][]): Frame {
  // Both are copied, because patching puts a patch's own values into the frame and later patches change them.
  return jsonPatch.applyPatch(copyOf(base), copyOf(patches.flat())).newDocument;
}
