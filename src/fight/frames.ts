import jsonPatch, { type Operation } from 'fast-json-patch';
import type { Fighter } from '../engine/state.ts';
import type { Frame } from './journal.ts';

// A settled frame is never changed, and shares with the one before it every fighter whom the step left alone.

export function thaw<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

const spellings = new WeakMap<Fighter, string>();

function spelling(fighter: Fighter): string {
  const text = spellings.get(fighter) ?? JSON.stringify(fighter);
  spellings.set(fighter, text);
  return text;
}

/** The working frame as it would read back from disk, and how it differs from the frame before. */
export function settle(before: Frame, working: Frame): { frame: Frame; patch: Operation[] } {
  const frame = thaw({ ...working, state: { ...working.state, fighters: [] as Fighter[] } });
  frame.state.fighters = working.state.fighters.map((fighter, id) => {
    const text = JSON.stringify(fighter);
    const old = before.state.fighters[id];
    return old && spelling(old) === text ? old : JSON.parse(text);
  });
  return { frame, patch: jsonPatch.compare(before, frame) };
}

export function patched(base: Frame, patches: readonly Operation[][]): Frame {
  // Both are copied, because patching puts a patch's own values into the frame and later patches change them.
  return jsonPatch.applyPatch(thaw(base), thaw(patches.flat())).newDocument;
}
