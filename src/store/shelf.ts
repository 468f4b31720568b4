import fs from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { Refusal } from '../engine/refusal.ts';
import { checkId, isId, MissingRefusal, move, namesIn, newId, readIfThere, writeWhole } from './disk.ts';
import { jsonOf, type Store } from './store.ts';

export interface Shelved<T> {
  id: string;
  /** ISO 8601. */
  created: string;
  updated: string;
  data: T;
}

/** A folder of JSON documents of one kind, each written whole. */
export class Shelf<T> {
  readonly #store: Store;
  readonly #format: number;
  readonly #file: z.ZodType<Omit<Shelved<T>, 'id'>>;
  readonly #folder: string;
  readonly #trash: string;

  /** `schema` must accept every earlier `format`. A file that fails it is set aside as damaged. */
  constructor(store: Store, name: string, schema: z.ZodType<T>, format = 1) {
    this.#store = store;
    this.#format = format;
    this.#file = z.object({ created: z.string(), updated: z.string(), data: schema });
    this.#folder = join(store.folder, name);
    this.#trash = join(store.folder, 'trash', name);
  }

  /** The latest first. */
  list(): Shelved<T>[] {
    return this.#all(this.#folder);
  }

  trashed(): Shelved<T>[] {
    return this.#all(this.#trash);
  }

  /** Undefined if it is missing, or was damaged and has just been set aside. */
  find(id: string): Shelved<T> | undefined {
    const found = isId(id) ? this.#read(this.#folder, id) : undefined;
    return found instanceof Refusal ? undefined : found;
  }

  get(id: string): Shelved<T> {
    const found = this.#read(this.#folder, id) ?? new MissingRefusal();
    if (found instanceof Refusal) throw found;
    return found;
  }

  create(data: T): Shelved<T> {
    return this.put(newId(), data);
  }

  /** Creates or replaces. It never writes over a damaged or newer file. */
  put(id: string, data: T): Shelved<T> {
    const updated = new Date().toISOString();
    const file = { created: this.find(id)?.created ?? updated, updated, data };
    const text = `${JSON.stringify({ format: this.#format, ...file }, null, 2)}\n`;
    // What could not be read back would be taken for damage later.
    this.#file.parse(JSON.parse(text));
    writeWhole(pathOf(this.#folder, id), text);
    return { id, ...file };
  }

  /** Moves it to the trash. */
  remove(id: string): void {
    this.get(id);
    move(pathOf(this.#folder, id), pathOf(this.#trash, id));
  }

  /** It comes back under a new id if its own has been taken since. */
  restore(id: string): Shelved<T> {
    if (!fs.existsSync(pathOf(this.#trash, id))) throw new MissingRefusal();
    const free = fs.existsSync(pathOf(this.#folder, id)) ? newId() : id;
    move(pathOf(this.#trash, id), pathOf(this.#folder, free));
    return this.get(free);
  }

  #all(folder: string): Shelved<T>[] {
    const ids = namesIn(folder).flatMap((name) => (name.endsWith('.json') ? name.slice(0, -5) : []));
    const read = (id: string): Shelved<T> | undefined => {
      const found = this.#read(folder, id);
      return found instanceof Refusal ? undefined : found;
    };
    return this.#store.readable(ids.filter(isId), read).sort((a, b) => b.updated.localeCompare(a.updated));
  }

  /** Returns the refusal for a damaged file, which is then gone, and throws one for a file that stays. */
  #read(folder: string, id: string): Shelved<T> | Refusal | undefined {
    const path = pathOf(folder, id);
    const bytes = readIfThere(path);
    if (!bytes) return undefined;
    const json = jsonOf(bytes.toString());
    this.#store.checkFormat(path, json, this.#format);
    const file = this.#file.safeParse(json);
    return file.success ? { id, ...file.data } : this.#store.setAside(path);
  }
}

function pathOf(folder: string, id: string): string {
  return join(folder, `${checkId(id)}.json`);
}
