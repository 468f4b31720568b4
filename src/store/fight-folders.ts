import fs from 'node:fs';
import { join } from 'node:path';
import { checkId, isId, MissingRefusal, move, namesIn, onDisk, readIfThere, writeWhole } from './disk.ts';
import { jsonOf, type Store } from './store.ts';

const noteFormat = 1;

/** Where fights lie: a folder each, with the journal, its pictures and a note that spares opening it for a list. */
export class FightFolders {
  readonly #root: string;

  constructor(store: Store, place: 'table' | 'trash') {
    this.#root = place === 'trash' ? join(store.folder, 'trash', 'fights') : join(store.folder, 'fights');
  }

  ids(): string[] {
    return namesIn(this.#root).filter((id) => this.has(id));
  }

  has(id: string): boolean {
    return isId(id) && fs.existsSync(this.journal(id));
  }

  journal(id: string): string {
    return this.#path(id, 'journal.jsonl');
  }

  stat(id: string): fs.Stats {
    if (!this.has(id)) throw new MissingRefusal();
    return onDisk(this.journal(id), () => fs.statSync(this.journal(id)));
  }

  moveTo(other: FightFolders, id: string): void {
    if (!this.has(id)) throw new MissingRefusal();
    move(this.#path(id), other.#path(id));
  }

  pictures(id: string): string[] {
    return namesIn(this.#path(id, 'pictures')).filter(isId);
  }

  readPicture(id: string, picture: string): Buffer {
    const bytes = readIfThere(this.#path(id, 'pictures', checkId(picture)));
    if (!bytes) throw new MissingRefusal();
    return bytes;
  }

  writePicture(id: string, picture: string, bytes: Uint8Array): void {
    writeWhole(this.#path(id, 'pictures', checkId(picture)), bytes);
  }

  /** Undefined if the journal has changed since the note was written. */
  readNote(id: string): unknown {
    const file = jsonOf(String(readIfThere(this.#path(id, 'summary.json')))) as Record<string, unknown> | undefined;
    return file?.format === noteFormat && file.journal === this.#stamp(id) ? file.summary : undefined;
  }

  writeNote(id: string, summary: unknown): void {
    try {
      const file = { format: noteFormat, journal: this.#stamp(id), summary };
      fs.writeFileSync(this.#path(id, 'summary.json'), JSON.stringify(file));
    } catch {
      // It only saves time, and a full disk must not stop the list.
    }
  }

  #stamp(id: string): string {
    const { size, mtimeMs } = this.stat(id);
    return `${size}@${mtimeMs}`;
  }

  #path(id: string, ...names: string[]): string {
    return join(this.#root, checkId(id), ...names);
  }
}
