import type { Words } from '../engine/words.ts';
import type { Balance } from './balance.ts';
import { sayLab } from './text.ts';

/** The answer of `balance` in a sentence or two. */
export function verdictOf(balance: Balance, percent: (chance: number) => string): Words[] {
  const { name, count, most, complete, reached } = balance;
  const wanted = percent(balance.wanted);
  return [
    ...(complete && !reached ? [sayLab('outOfReach', { most, wanted })] : []),
    sayLab('balanced', { name, number: count, wanted, win: percent(balance.win), death: percent(balance.death) }),
  ];
}
