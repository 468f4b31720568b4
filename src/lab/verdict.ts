import type { Words } from '../engine/words.ts';
import type { Balance } from './balance.ts';
import { sayLab } from './text.ts';

/** The answer of `balance` in a sentence or two. */
export function verdictOf(balance: Balance, percent: (chance: number) => string): Words[] {
  const { name, count, most, complete, reached } = balance;
  const wanted = percent(balance.wanted);
  const [win, fall, death] = [percent(balance.win), percent(balance.fall), percent(balance.death)];
  return [
    ...(complete && !reached ? [sayLab('outOfReach', { most, wanted })] : []),
    sayLab('balanced', { name, number: count, wanted, win, fall, death }),
  ];
}
