import { numbersIn } from '../engine/numbers.ts';
import type { Report } from '../lab/report.ts';
import { simulate } from '../lab/simulate.ts';
import { sayLab } from '../lab/text.ts';
import type { Call } from './call.ts';
import { chanceTable } from './chances.ts';
import { footnotes, headline } from './headline.ts';
import { bar, table, wrap } from './layout.ts';
import { study } from './study.ts';
import { say } from './text/output.ts';

function sideTable({ speak, language }: Call, { sides, draws }: Report): string[] {
  const { percent } = numbersIn(language);
  return table([say('side'), sayLab('win'), sayLab('interval'), ''].map(speak), [
    ...sides.map(({ name, win, low, high }) => [
      name,
      percent(win, 1),
      `${percent(low, 1)} – ${percent(high, 1)}`,
      bar(win),
    ]),
    ...(draws > 0 ? [[speak(sayLab('draw')), percent(draws, 1), '', bar(draws)]] : []),
  ]);
}

function fighterTable({ speak, language }: Call, { fighters, measures }: Report): string[] {
  const { percent, number } = numbersIn(language);
  const seen = measures.filter(({ id }) => fighters.some((fighter) => fighter.measures[id] !== 0));
  const chances = (['down', 'dead', 'fled'] as const).filter(
    (id) => id !== 'fled' || fighters.some(({ fled }) => fled > 0),
  );
  const amounts = ['dealt', 'taken'] as const;
  return table(
    [say('name'), ...[...chances, ...amounts].map((id) => sayLab(id)), ...seen.map(({ label }) => label)].map(speak),
    fighters.map((fighter) => [
      fighter.name,
      ...chances.map((id) => percent(fighter[id], 1)),
      ...amounts.map((id) => number(fighter[id], 1)),
      ...seen.map(({ id, kind }) => (kind === 'chance' ? percent : number)(fighter.measures[id] ?? 0, 1)),
    ]),
  );
}

function reportLines(call: Call, report: Report): string[] {
  const { speak } = call;
  const { percent, number } = numbersIn(call.language);
  const { rounds } = report;
  const lengths = rounds.spread.map((each) => [each.rounds, each.chance] as const);
  return [
    speak(sayLab('run', { fights: number(report.fights), seed: report.seed })),
    '',
    ...sideTable(call, report),
    '',
    `${speak(sayLab('death'))} (${report.sides[report.party]?.name}): ${percent(report.death, 1)}`,
    speak(sayLab('length', { mean: number(rounds.mean, 1), low: rounds.short, high: rounds.long })),
    `${speak(sayLab('dicePerRound'))}: ${number(report.dicePerRound, 1)}`,
    '',
    ...fighterTable(call, report),
    '',
    ...chanceTable(call, speak(sayLab('rounds')), lengths, 16),
    ...footnotes(call, report),
    '',
    ...wrap(speak(say('replays', report.replays))),
  ];
}

export async function run(call: Call): Promise<void> {
  const { replay } = call.options;
  if (typeof replay === 'number') {
    const encounter = await (await import('./input.ts')).loadAndWarn(call);
    return (await import('./replay.ts')).printReplay(call, encounter, replay);
  }
  const done = await study<Report>(call, simulate);
  if (!done) return;
  const { encounter, result } = done;
  if (replay) return (await import('./replay.ts')).printReplay(call, encounter, result.replays[replay]);
  call.answer(result, () => [headline(call, encounter), ...reportLines(call, result)]);
}
