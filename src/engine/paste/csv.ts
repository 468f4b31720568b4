import Papa from 'papaparse';
import type { Language } from '../words.ts';

/** What a spreadsheet would work out rather than show, after any apostrophes that the text itself starts with. */
const formula = /^'*\s*[=+\-@＝＋－＠]/;

/** A cell as it was before `csvOf` kept it from being read as a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && formula.test(cell) ? cell.slice(1) : cell;
}

/**
 * A table as the Excel of that language opens it: a byte-order mark, CRLF, and in Polish and German semicolons and
 * decimal commas. Numbers stay numbers, and no text is read as a formula. Save it as UTF-8.
 */
export function csvOf(rows: readonly (readonly (string | number)[])[], language: Language): string {
  const english = language === 'en';
  const cell = (value: string | number): string => {
    if (typeof value === 'number') return english ? String(value) : String(value).replace('.', ',');
    return formula.test(value) ? `'${value}` : value;
  };
  const table = Papa.unparse(
    rows.map((row) => row.map(cell)),
    // Another country's Excel splits at the other mark, and must not find a formula behind it.
    { delimiter: english ? ',' : ';', newline: '\r\n', quotes: (text: string) => /[;\t]|,\D/.test(text) },
  );
  return `\ufeff${table}\r\n`;
}
