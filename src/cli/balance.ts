import { numbersIn } from '../engine/numbers.ts';
import type { Balance } from '../lab/balance.ts';
import { sayLab } from '../lab/text.ts';
import { verdictOf } from '../lab/verdict.ts';
import type { Call } from './call.ts';
import { footnotes, headline } from './headline.ts';
import { bar, table, wrap } from './layout.ts';
import { study } from './study.ts';

function balanceLines(call: Call, balance: Balance): string[] {
  const { speak } = call;
  const { percent, number } = numbersIn(call.language);
  const header = (['count', 'win', 'interval', 'death', 'rounds', 'fights'] as const).map((key) => speak(sayLab(key)));
  return [
    ...verdictOf(balance, percent).flatMap((words) => wrap(speak(words))),
    '',
    ...table(
      ['', ...header, ''],
      balance.tried.map(({ count, win, low, high, death, rounds, fights }) => [
        count === balance.count ? '→' : '',
        count,
        percent(win, 1),
        `${percent(low, 1)} – ${percent(high, 1)}`,
        percent(death, 1),
        number(rounds, 1),
        number(fights),
        bar(win),
      ]),
    ),
    ...footnotes(call, balance),
  ];
}

export async function run(call: Call): Promise<void> {
  const { vary = '', win } = call.options;
  const done = await study<Balance>(call, async (encounter, options) => {
    const { balance } = await import('../lab/balance.ts');
    return balance(encounter, { ...options, vary, win });
  });
  if (done) call.answer(done.result, () => [headline(call, done.encounter), ...balanceLines(call, done.result)]);
}
