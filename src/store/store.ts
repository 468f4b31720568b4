import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import type { Words } from '../engine/words.ts';
import { move, newId } from './disk.ts';
import { lockFolder } from './lock.ts';
import { say } from './text.ts';

/** The data folder, held by one server at a time. */
export class Store {
  readonly folder: string;
  readonly close: () => void;
  readonly #notices = new Map<string, Words>();
  readonly #tell: (words: Words) => void;

  private constructor(folder: string, close: () => void, tell: (words: Words) => void) {
    this.folder = folder;
    this.close = close;
    this.#tell = tell;
  }

  /** `tell` hears each notice once. */
  static async open(folder: string, tell: (words: Words) => void = () => {}): Promise<Store> {
    const absolute = resolve(folder);
    return new Store(absolute, await lockFolder(absolute), tell);
  }

  /** What the GM should know about files that could not be read. */
  get notices(): Words[] {
    return [...this.#notices.values()];
  }

  notice(words: Words): void {
    const key = JSON.stringify(words);
    if (this.#notices.has(key)) return;
    this.#notices.set(key, words);
    this.#tell(words);
  }

  /** Gives notice, and returns the same as a refusal to throw. */
  refusal(words: Words): Refusal {
    this.notice(words);
    return new Refusal(words);
  }

  /** A name below `damaged` that nothing else has. */
  asidePath(path: string): string {
    const day = new Date().toISOString().slice(0, 10);
    return join(this.folder, 'damaged', `${day}-${newId(3)}-${basename(dirname(path))}-${basename(path)}`);
  }

  /** Moves a damaged file out of harm's way. */
  setAside(path: string): Refusal {
    const aside = this.asidePath(path);
    move(path, aside);
    return this.refusal(say('damaged', { path, aside }));
  }

  /** Refuses a file whose format is past the one that we know. */
  checkFormat(path: string, file: unknown, known: number): void {
    const words = newerFormat(path, file, known);
    if (words) throw this.refusal(words);
  }

  /** The results of `read` for those ids that can be read. The others become notices. */
  readable<T>(ids: readonly string[], read: (id: string) => T | undefined): T[] {
    return ids.flatMap((id) => {
      try {
        const item = read(id);
        return item === undefined ? [] : [item];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.notice(error.words);
        return [];
      }
    });
  }
}

export function newerFormat(path: Words, file: unknown, known: number): Words | undefined {
  const format = (file as { format?: unknown } | null | undefined)?.format;
  return typeof format === 'number' && format > known ? say('newer', { path, format }) : undefined;
}

/** Undefined if it is not JSON. An editor may have put a byte-order mark first. */
export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
  } catch {
    return undefined;
  }
}
