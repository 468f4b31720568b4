import type { Figures } from '../engine/numbers.ts';
import type { Words } from '../engine/words.ts';
import type { Attempt } from './balance.ts';
import type { Change } from './compare.ts';
import type { Interval } from './intervals.ts';
import type { FighterReport, Prospects, Report } from './report.ts';
import { sayLab } from './text.ts';

// The tables that the command line and the page both show.

export interface Column<Row> {
  title: Words;
  cell(row: Row): string;
}

export function intervalText({ low, high }: Interval, { percent }: Figures): string {
  return `${percent(low, 1)} – ${percent(high, 1)}`;
}

/** The game's own measures that came about for any of these fighters. */
export function measuresSeen({ measures }: Report, fighters: readonly FighterReport[]): Report['measures'] {
  return measures.filter(({ id }) => fighters.some((fighter) => fighter.measures[id] !== 0));
}

export function fighterColumns(report: Report, { percent, number }: Figures): Column<FighterReport>[] {
  const chances = (['down', 'dead', 'fled'] as const).filter(
    (id) => id !== 'fled' || report.fighters.some(({ fled }) => fled > 0),
  );
  return [
    ...chances.map((id): Column<FighterReport> => ({ title: sayLab(id), cell: (row) => percent(row[id], 1) })),
    { title: sayLab('dealt'), cell: ({ dealt }) => number(dealt, 1) },
    { title: sayLab('taken'), cell: ({ taken }) => number(taken, 1) },
    ...measuresSeen(report, report.fighters).map(
      ({ id, label, kind }): Column<FighterReport> => ({
        title: label,
        cell: ({ measures: { [id]: mean = 0 } }) => (kind === 'chance' ? percent(mean, 1) : number(mean, 2)),
      }),
    ),
  ];
}

function riskColumns({ percent, number }: Figures): Column<Prospects>[] {
  return [
    { title: sayLab('fall'), cell: ({ fall }) => percent(fall, 1) },
    { title: sayLab('death'), cell: ({ death }) => percent(death, 1) },
    { title: sayLab('rounds'), cell: ({ rounds }) => number(rounds, 1) },
  ];
}

/** The rules as they are make a row too, with no difference. */
export function changeColumns(figures: Figures): Column<Prospects & Partial<Pick<Change, 'difference'>>>[] {
  const points = (chance: number): string => figures.signed(chance * 100, 1);
  return [
    { title: sayLab('win'), cell: ({ win }) => figures.percent(win, 1) },
    { title: sayLab('points'), cell: ({ difference }) => (difference ? points(difference.win) : '') },
    {
      title: sayLab('interval'),
      cell: ({ difference }) => (difference ? `${points(difference.low)} … ${points(difference.high)}` : ''),
    },
    ...riskColumns(figures),
    { title: sayLab('dicePerRound'), cell: ({ dicePerRound }) => figures.number(dicePerRound, 1) },
  ];
}

/** A preset is always worth its row; a rule only if it changed something. */
export function isWorthARow({ same, on }: Change): boolean {
  return !same || on === null;
}

export function attemptColumns(figures: Figures): Column<Attempt>[] {
  return [
    { title: sayLab('win'), cell: ({ win }) => figures.percent(win, 1) },
    { title: sayLab('interval'), cell: (attempt) => intervalText(attempt, figures) },
    ...riskColumns(figures),
    { title: sayLab('fights'), cell: ({ fights }) => figures.number(fights) },
  ];
}

export function titlesOf<Row>(columns: readonly Column<Row>[]): Words[] {
  return columns.map(({ title }) => title);
}

export function cellsOf<Row>(columns: readonly Column<Row>[], row: Row): string[] {
  return columns.map(({ cell }) => cell(row));
}
