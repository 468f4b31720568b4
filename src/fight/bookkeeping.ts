import type { Edit } from './commands.ts';
import type { Pending } from './journal.ts';

/** No rule reads what it changes, so it comes to the same before a step as after it. */
export function isBookkeeping(edit: Edit): boolean {
  if (edit.edit === 'persona') return [edit.name, edit.hidden, edit.auto].every((value) => value === undefined);
  return ['note', 'counter', 'disclosure', 'settings'].includes(edit.edit);
}

/** It says where things are now, whatever happened before, and is never refused. So it can follow a step played anew. */
export function isPlacing({ edit }: Edit): boolean {
  return edit === 'move' || edit === 'map';
}

/** Makes `edits`, which are given latest first, and then goes on with `pending`. */
export function editsBefore(pending: Pending, edits: readonly Edit[]): Pending {
  return edits.reduce((under, edit): Pending => ({ inputs: [], edit, under }), pending);
}
