import { Document, visit } from 'yaml';
import * as z from 'zod';
import { decodeText } from '../encounter/decode.ts';
import { parseDocument } from '../encounter/document.ts';
import { FileRefusal, readEncounter } from '../encounter/read.ts';
import { isMap, sameData } from '../engine/entries.ts';
import { fold } from '../engine/names.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { unknownWord } from '../engine/switches.ts';
import type { Language } from '../engine/words.ts';
import { type Files, fileOf, fitted, format, type Kind, kinds, refuseNewer } from './documents.ts';
import { say } from './text.ts';

// One document travels as YAML. Everything travels as JSON Lines: a heading, then a line for each document or fight,
// so that one damaged line costs only itself.

export type Parcel = { [K in Kind]: { kind: K; id?: string; file: Files[K] } }[Kind];
export type FightParcel = { kind: 'fights'; id?: string; file: unknown };

const archiveKind = 'affray-archive';
const kindsByName = new Map<string, Kind>([
  ['party', 'parties'],
  ['preset', 'presets'],
  ['library', 'library'],
]);
const archiveLine = z.object({ kind: z.enum([...kinds, 'fights']), id: z.string(), file: z.unknown() });

/** What the reader of files would turn into a plain space or a line's end, or drop. */
const fragile = /[\u00a0\u2007\u202f\u2028\u2029\u0085\ufeff\ufffd-\uffff\u007f-\u009f]/g;

export function writeFile(file: Files[Kind]): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      // Only between double quotes can a character be escaped, or a line's blanks be kept for sure.
      const text = typeof node.value === 'string' ? node.value : '';
      if (text.search(fragile) >= 0 || /^\s|\s\s|[\t\r]|\s$/.test(text)) node.type = 'QUOTE_DOUBLE';
    },
    Seq(_key, node) {
      node.flow = node.toJSON().every((item) => typeof item !== 'object');
    },
  });
  return document
    .toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true })
    .replace(fragile, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function gameOf(systems: readonly Ruleset[], system: string): Ruleset {
  const ruleset = systems.find(({ id }) => id === system);
  if (ruleset) return ruleset;
  throw new Refusal(
    unknownWord(
      system,
      systems.map(({ id }) => id),
    ),
  );
}

function parcelOf(kind: Kind, data: unknown, systems: readonly Ruleset[]): Parcel {
  const file = fileOf(kind, data);
  gameOf(systems, file.system);
  return { kind, file } as Parcel;
}

function trimmed(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? value.trim() : value)));
}

/** An encounter, party, preset or library item, as exported or as written by hand. */
export function readFile(source: string | Uint8Array, systems: readonly Ruleset[], language: Language): Parcel {
  const text = decodeText(source);
  const { data } = parseDocument(text);
  refuseNewer(data);
  const kind = isMap(data) && typeof data.kind === 'string' ? kindsByName.get(fold(data.kind)) : undefined;
  if (kind) return parcelOf(kind, data, systems);
  try {
    const { file, title } = readEncounter(text, systems, { language });
    // The reader trims text, which is no reason to change a file that is otherwise spelt as we spell it.
    const spelt = { ...file, title };
    return parcelOf('encounters', sameData(trimmed(data), trimmed(spelt)) ? data : spelt, systems);
  } catch (error) {
    // The builder shows a mistake in a fighter at its field, so a half-made encounter is taken as it is.
    const mendable = error instanceof FileRefusal && error.problems.every(({ path }) => path.length > 3);
    if (!mendable || !isMap(data) || data.format !== format) throw error;
    return parcelOf('encounters', data, systems);
  }
}

export function writeArchive(parcels: Iterable<Parcel | FightParcel>): string {
  let text = `${JSON.stringify({ kind: archiveKind, format })}\n`;
  for (const parcel of parcels) text += `${JSON.stringify(parcel)}\n`;
  return text;
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function isArchive(text: string): boolean {
  const heading = jsonIn(text.slice(0, 200).trimStart().split('\n', 1)[0] ?? '');
  return isMap(heading) && heading.kind === archiveKind;
}

export function isFight(text: string): boolean {
  return /^\s*\{/.test(text) && /"kind"\s*:\s*"fight"/.test(text) && /"journal"\s*:/.test(text);
}

/** Whether it belongs to "Import" rather than to the paste box. */
export function isOwnFile(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`^${key}:|"${key}" ?:`, 'im').test(text);
  return isArchive(text) || isFight(text) || (has('system') && (has('sides') || (has('format') && has('kind'))));
}

/** Opening a line may be refused, and the others still open. An archive from a newer version is refused as a whole. */
export function readArchive(
  text: string,
  systems: readonly Ruleset[],
): { line: number; open(): Parcel | FightParcel }[] {
  const [heading, ...lines] = [...text.split('\n').entries()].filter(([, line]) => line.trim() !== '');
  refuseNewer(jsonIn(heading?.[1].trim() ?? ''));
  return lines.map(([index, line]) => ({
    line: index + 1,
    open() {
      const data = jsonIn(line.trim());
      if (data === undefined) throw new Refusal(say('damagedLine'));
      const { kind, id, file } = fitted(archiveLine, data);
      return kind === 'fights' ? { kind, id, file } : { ...parcelOf(kind, file, systems), id };
    },
  }));
}
