import { useRef } from 'react';

/** The same object as before for as long as each of its fields is the same, so that `memo` can skip it. */
export function useSteady<T extends object | undefined>(fresh: T): T {
  const kept = useRef(fresh);
  const [before, after] = [kept.current, fresh] as (Record<string, unknown> | undefined)[];
  const same = before && after && Object.keys({ ...before, ...after }).every((key) => before[key] === after[key]);
  if (!same) kept.current = fresh;
  return kept.current;
}
