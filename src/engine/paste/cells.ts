import Papa from 'papaparse';
import { unguarded } from './csv.ts';
import { cleanText, isRule, type Line, plainText } from './lines.ts';

/** Two spaces stand for any run of two or more, and one space for any white space. */
export type Separator = '\t' | '|' | ';' | ',' | '  ' | ' ';

export interface Row extends Line {
  /** Cleaned. An empty cell is ''. */
  cells: string[];
  /** The same cells with their dashes and apostrophes as written, for names and notes. */
  written: string[];
}

/** The most lines that one quoted cell may span. */
const tallestCell = 40;

/** What parts the cells of this line. Ask it of a table's header, since other rows may hold commas of their own. */
export function separatorOf(text: string): Separator {
  const bare = text.replace(/"[^"]{0,2000}"/g, '""').trim();
  const count = (mark: string | RegExp): number => bare.split(mark).length - 1;
  if (bare.startsWith('|') || count('|') >= 2) return '|';
  if (count('\t') > 0) return '\t';
  const marks = [
    [';', count(';')],
    ['  ', count(/ {2,}/)],
    [',', count(',')],
  ] as const;
  const [mark, most] = marks.reduce((best, next) => (next[1] > best[1] ? next : best));
  return most >= 2 || (most === 1 && mark === ';') ? mark : ' ';
}

function split(raw: string, separator: Separator): string[] {
  if (separator === ' ') return plainText(raw).split(/\s+/);
  if (separator === '  ') return plainText(raw).split(/\s{2,}|\t/);
  if (separator === '|') {
    const inner = plainText(raw).replace(/^\||(?<!\\)\|$/g, '');
    return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
  }
  if (!raw.includes('"')) return raw.split(separator);
  const { data, errors } = Papa.parse<string[]>(raw, { delimiter: separator, newline: '\r', preview: 1 });
  // Typed by hand, a quotation mark is just part of a name: "Lefty" Hans.
  return errors.length > 0 ? raw.split(separator) : (data[0] ?? []);
}

/** The cleaned cells of one line. */
export function cellsOf(text: string, separator: Separator = separatorOf(text)): string[] {
  return split(text, separator).map((cell) => cleanText(unguarded(cell)));
}

function hasOddQuotes(line: Line): boolean {
  return line.raw.split('"').length % 2 === 0;
}

/** The index of the line on which the record at `first` ends: a spreadsheet quotes a cell that holds line breaks. */
function recordEnd(lines: readonly Line[], first: number, separator: Separator): number {
  const line = lines[first] as Line;
  if (!'\t;,'.includes(separator) || !hasOddQuotes(line)) return first;
  if (!line.raw.startsWith('"') && !line.raw.includes(`${separator}"`)) return first;
  const more = lines.slice(first + 1, first + tallestCell).findIndex(hasOddQuotes);
  const closing = lines[first + 1 + more]?.raw ?? '';
  return more >= 0 && (closing.endsWith('"') || closing.includes(`"${separator}`)) ? first + 1 + more : first;
}

/**
 * The lines as rows of a table, without blank rows and Markdown's rules. With no `separator`, each line is split by
 * its own.
 */
export function rowsOf(lines: readonly Line[], separator?: Separator): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.text === '' || isRule(line.text)) continue;
    const mark = separator ?? separatorOf(line.text);
    const last = recordEnd(lines, index, mark);
    const raw = lines
      .slice(index, last + 1)
      .map((part) => part.raw)
      .join('\n');
    index = last;
    const written = split(raw, mark).map((cell) => plainText(unguarded(cell)));
    if (written.some((cell) => cell !== '')) rows.push({ ...line, raw, written, cells: written.map(cleanText) });
  }
  return rows;
}
