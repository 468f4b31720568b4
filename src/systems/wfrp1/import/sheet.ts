import { rowsOf, separatorOf } from '../../../engine/paste/cells.ts';
import { type Line, linesOf } from '../../../engine/paste/lines.ts';
import type { Imported, Importer } from '../../../engine/roster.ts';
import { addDraft } from './draft.ts';
import { noHeader, type SheetHeader, sheetHeaderOf } from './sheet-columns.ts';
import { readRow } from './sheet-row.ts';
import { say } from './text.ts';

interface Table {
  header: SheetHeader;
  line: number;
  lines: Line[];
}

/** What stands above the first header is a table without one. */
function tablesOf(text: string): Table[] {
  const tables: Table[] = [{ header: noHeader, line: 0, lines: [] }];
  for (const line of linesOf(text)) {
    const header = sheetHeaderOf(line);
    if (header) tables.push({ header, line: line.number, lines: [] });
    else tables.at(-1)?.lines.push(line);
  }
  return tables;
}

function read(text: string): Imported {
  const imported: Imported = { fighters: [], unread: [], warnings: [], doubts: [] };
  const tables = tablesOf(text);
  for (const { header, line, lines } of tables) {
    for (const words of header.warnings) imported.warnings.push({ line, words });
    const isTitle = header === noHeader && tables.length > 1;
    for (const row of rowsOf(lines, header.separator)) {
      const reading = readRow(row, header.separator ?? separatorOf(row.text), header);
      if ('draft' in reading) addDraft(imported, reading.draft);
      else
        imported.unread.push({
          line: row.number,
          text: row.raw,
          reason: isTitle ? say('aboveHeader') : reading.reason,
        });
    }
  }
  return imported;
}

/** Enough of any text to tell its kind. */
export const opening = 50_000;

/** Scobin's pencil sheet, from a spreadsheet or typed. */
export const sheetImporter: Importer = {
  id: 'sheet',
  label: say('sheet'),
  preset: 'scobin',
  detect(text) {
    const start = text.slice(0, opening);
    if (tablesOf(start).length > 1) return 0.95;
    if (/\d ?(\/ ?\d{1,4} ?){5}/.test(start)) return 0.7;
    return read(start).fighters.length > 0 ? 0.4 : 0;
  },
  read,
};
