import { numbersIn } from '../engine/numbers.ts';
import type { Change, Comparison } from '../lab/compare.ts';
import type { Prospects } from '../lab/report.ts';
import { sayLab } from '../lab/text.ts';
import type { Call } from './call.ts';
import { footnotes, headline } from './headline.ts';
import { bullets, signedBar, table, wrap } from './layout.ts';
import { study } from './study.ts';

/** `+riposte`, as `--rule` would name it. */
function label({ id, on }: Pick<Change, 'id' | 'on'>): string {
  return on === null ? id : `${on ? '+' : '−'}${id}`;
}

function comparisonLines(call: Call, comparison: Comparison): string[] {
  const { speak } = call;
  const { percent, number, signed } = numbersIn(call.language);
  const { base, changes, skipped } = comparison;
  const shown = changes.filter(({ same, on }) => !same || on === null);
  const idle = changes.filter((change) => !shown.includes(change));
  const largest = Math.max(0.01, ...shown.map(({ difference }) => Math.abs(difference.win)));
  const rest = ({ death, rounds, dicePerRound }: Prospects): string[] => [
    percent(death, 1),
    number(rounds, 1),
    number(dicePerRound, 1),
  ];
  const rows = shown.map((change) => {
    const { win, low, high } = change.difference;
    return [
      label(change) + (change.also.length > 0 ? '*' : ''),
      percent(change.win, 1),
      signed(win * 100, 1),
      `${signed(low * 100, 1)} … ${signed(high * 100, 1)}`,
      ...rest(change),
      change.noise ? speak(sayLab('noise')) : signedBar(win / largest),
    ];
  });
  const header = (['change', 'win', 'points', 'interval', 'death', 'rounds', 'dicePerRound'] as const).map((key) =>
    speak(sayLab(key)),
  );
  const notes = shown
    .filter(({ also }) => also.length > 0)
    .flatMap((change) => wrap(`${label(change)}: ${speak(sayLab('also', { rules: change.also.map(label) }))}`, '* '));
  return [
    `${comparison.side} · ${speak(sayLab('runEach', { fights: number(comparison.fights), seed: comparison.seed }))}`,
    '',
    ...table([...header, ''], [[speak(sayLab('asItIs')), percent(base.win, 1), '', '', ...rest(base), ''], ...rows]),
    ...(notes.length > 0 ? ['', ...notes] : []),
    ...(shown.some(({ noise }) => noise) ? ['', ...wrap(speak(sayLab('noiseMeans')))] : []),
    ...bullets(speak(sayLab('same')), idle.length > 0 ? [idle.map(label).join(', ')] : []),
    ...bullets(
      speak(sayLab('skipped')),
      skipped.map(({ id, reason }) => `${id}: ${reason}`),
    ),
    ...footnotes(call, comparison),
  ];
}

export async function run(call: Call): Promise<void> {
  const done = await study<Comparison>(call, async (encounter, options) => {
    const { compare } = await import('../lab/compare.ts');
    return compare(encounter, { ...options, against: call.options.against });
  });
  if (done) call.answer(done.result, () => [headline(call, done.encounter), ...comparisonLines(call, done.result)]);
}
