import fs from 'node:fs';
import { onDisk, writeAfter, writeWhole } from './disk.ts';
import { jsonOf } from './store.ts';

const newline = 0x0a;

export interface JournalReading {
  /** One for each line, up to the first that is not JSON. */
  records: unknown[];
  /** Something other than a torn last line follows them. */
  damaged: boolean;
  /** Appends after the records, over any torn line. */
  journal: Journal;
}

/** An append-only file of JSON lines. */
export class Journal {
  readonly path: string;
  #length: number;
  /** The last record was cut just before its line end. */
  #unended: boolean;

  private constructor(path: string, length: number, unended: boolean) {
    this.path = path;
    this.#length = length;
    this.#unended = unended;
  }

  static create(path: string, records: readonly unknown[]): Journal {
    const bytes = Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
    writeWhole(path, bytes);
    return new Journal(path, bytes.length, false);
  }

  /** Reading changes nothing on disk. */
  static read(path: string): JournalReading {
    const bytes = onDisk(path, () => fs.readFileSync(path));
    const records: unknown[] = [];
    let length = 0;
    let damaged = false;
    while (length < bytes.length) {
      const end = bytes.indexOf(newline, length);
      const next = end < 0 ? bytes.length : end + 1;
      const line = bytes.toString('utf8', length, next);
      const record = jsonOf(line);
      // No proper prefix of an object is JSON, so a line that parses as one is whole.
      if (typeof record === 'object' && record !== null) records.push(record);
      else if (line.trim() !== '') {
        // A torn write leaves the start of one line, or zeros. Zeros with more behind them hide whole lines.
        damaged = end >= 0 || /\0[^\0]/.test(line);
        break;
      }
      length = next;
    }
    return { records, damaged, journal: new Journal(path, length, length > 0 && bytes[length - 1] !== newline) };
  }

  /** Returns once the record is on the disk. If it throws, the file holds what it held before. */
  append(record: unknown): void {
    const bytes = Buffer.from(`${this.#unended ? '\n' : ''}${JSON.stringify(record)}\n`);
    writeAfter(this.path, this.#length, bytes);
    this.#length += bytes.length;
    this.#unended = false;
  }
}
