// The pencil sheet's two kinds of list, as a file or a cell writes them.

import { most } from './schema.ts';

function numbersOf(written: number | string | readonly number[], separator: RegExp): number[] | undefined {
  if (typeof written !== 'string') return [written].flat();
  const parts = written.trim().replaceAll('−', '-').split(separator);
  const numbers = parts.map(Number);
  return parts.every((part) => /^-?\d+$/.test(part.trim())) && numbers.every((value) => Math.abs(value) <= most.figure)
    ? numbers
    : undefined;
}

/** Six numbers, from six or from one for all. */
export function byLocation(written: number | string | readonly number[]): number[] | undefined {
  const numbers = numbersOf(written, /\//);
  if (!numbers || numbers.some((value) => value < 0)) return undefined;
  return numbers.length === 1
    ? new Array<number>(6).fill(numbers[0] as number)
    : numbers.length === 6
      ? numbers
      : undefined;
}

export function momentsOf(written: string | readonly number[]): number[] | undefined {
  const moments = numbersOf(written, /[,;/\s]+/);
  const falls = moments?.every((moment, index) => moment <= (moments[index - 1] ?? moment));
  return moments && falls && moments.length <= most.attacks ? moments : undefined;
}
