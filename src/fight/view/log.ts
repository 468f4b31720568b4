import { cardMark } from '../../engine/cards.ts';
import type { GameEvent } from '../../engine/events.ts';
import { fighterAt } from '../../engine/state.ts';
import { isRoll, type RollEvent } from '../../engine/tables/live.ts';
import type { Term } from '../../engine/terms.ts';
import { type Argument, allText, type Phrase } from '../../engine/words.ts';
import { type AnyAudience, type AnyEvent, type AnyField, type AnySpec, fightersIn, specOf } from '../events.ts';
import type { Step } from '../journal.ts';
import { say } from '../text.ts';
import type { LineView, LogEntryView } from '../view-types.ts';
import type { Viewer } from './viewer.ts';

type Told = Pick<Step, 'round' | 'events' | 'unseen'>;

function numeral(value: number): string {
  return String(Math.round(value * 100) / 100).replace('-', '−');
}

/** `(4 + 6) × 2 − 5 = 15` */
export function sumOf(terms: readonly Term[], total: number): string {
  let text = '';
  for (const { value, op } of terms) {
    if (text === '') text = numeral(value);
    else if (op === '=') text = `${text} → ${numeral(value)}`;
    else if (op) text = `${/[+−→] /.test(text.replace(/\(.*\)/, '')) ? `(${text})` : text} ${op} ${numeral(value)}`;
    else if (value !== 0) text += ` ${value < 0 ? '−' : '+'} ${numeral(Math.abs(value))}`;
  }
  if (text.endsWith(`→ ${numeral(total)}`)) return text;
  return text === '' || text === numeral(total) ? numeral(total) : `${text} = ${numeral(total)}`;
}

function mayKnow(viewer: Viewer, audience: AnyAudience, event: AnyEvent): boolean {
  if (typeof audience === 'string') return viewer.may(audience, undefined);
  const [kind, field] =
    'owner' in audience ? (['owner', audience.owner] as const) : (['wounds', audience.wounds] as const);
  return viewer.may(kind, viewer.state.fighters[event[field] as number]);
}

function names(phrase: Phrase, field: string): boolean {
  return JSON.stringify(allText().get(phrase.key) ?? '').includes(`{{${field}}}`);
}

function rollLine(viewer: Viewer, event: RollEvent): LineView[] {
  const fighter = fighterAt(viewer.state, event.fighter);
  if (!viewer.may(event.secret ? 'gm' : 'owner', fighter)) return [];
  const args = { fighter: fighter.persona.name, label: event.label, dice: viewer.dice(event.dice) };
  const { needs, total, faces } = event;
  const text = viewer.speak(
    viewer.isGm && needs !== undefined ? say('rollAgainst', { ...args, needs }) : say('roll', args),
  );
  const terms = viewer.terms(event.terms ?? [], fighter);
  return [
    {
      text,
      tone: 'detail',
      faces,
      ...(total !== undefined && { sum: numeral(total) }),
      ...(terms.length > 0 && { terms }),
    },
  ];
}

function argumentOf(viewer: Viewer, field: AnyField, value: unknown): Argument {
  if (field === 'all') return value as Argument;
  if (field !== 'fighter')
    return field.card ? cardMark(value as number) : (field.words?.(value) ?? (value as Argument));
  const fighters = [value as number | number[]].flat().flatMap((id) => viewer.state.fighters[id] ?? []);
  return fighters.map((fighter) => viewer.name(fighter));
}

function eventLine(viewer: Viewer, spec: AnySpec, event: AnyEvent): LineView[] {
  const line: Partial<LineView> = {
    ...(spec.tone && { tone: spec.tone }),
    ...(spec.rule && { rule: viewer.ruleName(spec.rule) }),
  };
  const args: Record<string, Argument> = {};
  const withheld: string[] = [];
  const audienceOf = (name: string): AnyAudience => {
    const field = spec.fields[name];
    return typeof field === 'string' ? 'all' : (field?.to ?? 'gm');
  };
  for (const [name, field] of Object.entries(spec.fields)) {
    const value = event[name];
    if (!mayKnow(viewer, audienceOf(name), event)) withheld.push(name);
    else if (value === undefined) continue;
    else if (typeof field === 'string' || field.total === undefined) {
      args[name] = argumentOf(viewer, field, value);
      if (typeof field !== 'string' && field.card) line.card = value as number;
    } else {
      const owner = typeof field.to === 'object' && 'owner' in field.to ? Number(event[field.to.owner]) : -1;
      const terms = viewer.terms(value as Term[], viewer.state.fighters[owner]);
      if (terms.length > 0) line.terms = terms;
      // A player gets the result without the sum, whose gaps would tell him of the terms that he may not know.
      const shown = viewer.isGm ? (value as Term[]) : [];
      if (mayKnow(viewer, audienceOf(field.total), event)) line.sum = sumOf(shown, Number(event[field.total]));
    }
  }
  const phrase = [spec.text, spec.veiled].find((text) => text && !withheld.some((name) => names(text, name)));
  return phrase ? [{ text: viewer.speak({ key: phrase.key, args: { ...phrase.args, ...args } }), ...line }] : [];
}

function linesOf(viewer: Viewer, event: GameEvent, unseen: readonly number[]): LineView[] {
  if (isRoll(event)) return rollLine(viewer, event);
  const spec = specOf(viewer.ruleset, event);
  if (!spec || !mayKnow(viewer, spec.to, event as AnyEvent)) return [];
  const betrays =
    !viewer.isGm &&
    fightersIn(spec, event).some((id) => unseen.includes(id) && !viewer.owns(viewer.state.fighters[id]));
  return betrays ? [] : eventLine(viewer, spec, event as AnyEvent);
}

/** A round's heading is an entry by itself, even when the step that began the round went on to do more. */
function entriesOf(viewer: Viewer, { round, events, unseen = [] }: Told): Omit<LogEntryView, 'id'>[] {
  const heading = events.findIndex(({ type }) => type === 'round');
  const parts =
    heading < 0
      ? [[], [], events]
      : [events.slice(0, heading), [events[heading] as GameEvent], events.slice(heading + 1)];
  return parts
    .map((part, index) => ({
      round: index === 0 ? round - 1 : round,
      lines: part.flatMap((event) => linesOf(viewer, event, unseen)),
    }))
    .filter(({ lines }) => lines.length > 0);
}

/** The last `length` entries that the seat may read. They are numbered within their round, so no gap shows. */
export function logOf(viewer: Viewer, length: number): { log: LogEntryView[]; moreLog: boolean } {
  const { run, history, frame } = viewer.moment;
  const unfinished = run
    ? entriesOf(viewer, { round: frame.state.round, events: run.table.log, unseen: run.unseen })
    : [];
  const entries = unfinished
    .map((entry) => (entry.lines[0]?.tone === 'round' ? entry : { ...entry, open: true }))
    .reverse();
  for (const step of history.back()) {
    if (entries.length > length && step.round < (entries[length]?.round ?? 0)) break;
    entries.push(...entriesOf(viewer, step).reverse());
  }
  const counts = new Map<number, number>();
  const log = entries.reverse().map((entry) => {
    counts.set(entry.round, (counts.get(entry.round) ?? 0) + 1);
    return { id: `${entry.round}.${counts.get(entry.round)}`, ...entry };
  });
  return { log: log.slice(Math.max(0, log.length - length)), moreLog: log.length > length };
}
