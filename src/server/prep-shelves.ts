import { createHash } from 'node:crypto';
import { isMap } from '../engine/entries.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { type EncounterDraft, type Files, format, type Kind, kinds, type Party, schemaOf } from '../prep/documents.ts';
import { withoutParty, withParty } from '../prep/party.ts';
import { say } from '../prep/text.ts';
import { gameOf } from '../prep/transfer.ts';
import type { Stored } from '../prep/view-types.ts';
import { Shelf, type Shelved } from '../store/shelf.ts';
import { HttpRefusal, type Services } from './api.ts';

export function storedOf<K extends Kind>({ id, data }: Shelved<Files[K]>): Stored<K> {
  // Keys come back from disk in the schema's order, which a page's own copy need not have.
  const sorted = (_key: string, value: unknown): unknown =>
    isMap(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;
  const revision = createHash('sha256').update(JSON.stringify(data, sorted)).digest('hex').slice(0, 16);
  return { id, revision, file: data };
}

/** The GM's encounters, parties, presets and library. */
export class Shelves {
  readonly #systems: readonly Ruleset[];
  readonly #shelves: Record<Kind, unknown>;

  constructor({ store, systems }: Services) {
    this.#systems = systems;
    const shelves = kinds.map((kind) => [kind, new Shelf(store, kind, schemaOf(kind), format)]);
    this.#shelves = Object.fromEntries(shelves);
  }

  of<K extends Kind>(kind: K): Shelf<Files[K]> {
    return this.#shelves[kind] as Shelf<Files[K]>;
  }

  game(system: string): Ruleset {
    return gameOf(this.#systems, system);
  }

  /** Undefined if it names none, or one that is gone. */
  partyNamedBy({ party, system }: Pick<EncounterDraft, 'party' | 'system'>): Party | undefined {
    const found = party === undefined ? undefined : this.of('parties').find(party)?.data;
    return found?.system === system ? found : undefined;
  }

  /** An encounter as it leaves the app, with its party written in as it is now. */
  complete<K extends Kind>(file: Files[K]): Files[K] {
    return 'sides' in file ? (withParty(file, this.partyNamedBy(file)) as Files[K]) : file;
  }

  /** The reverse of `complete`. */
  bare<K extends Kind>(file: Files[K]): Files[K] {
    return 'sides' in file ? (withoutParty(file, this.partyNamedBy(file)) as Files[K]) : file;
  }

  /** The document, provided that it is still as the page last saw it. */
  unchanged<K extends Kind>(kind: K, id: string, revision: string): Files[K] {
    const stored = storedOf<K>(this.of(kind).get(id));
    if (stored.revision !== revision) throw new HttpRefusal(409, say('stale'));
    return stored.file;
  }

  put<K extends Kind>(kind: K, id: string, file: Files[K]): Stored<K> {
    return storedOf<K>(this.of(kind).put(id, file));
  }
}
