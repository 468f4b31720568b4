import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { EventEmitter } from 'node:events';
import * as z from 'zod';
import { Shelf } from '../store/shelf.ts';
import type { Store } from '../store/store.ts';

const secret = z.string().min(22);

const claim = z.object({
  system: z.string(),
  party: z.string().nullable(),
  name: z.string(),
  /** His handle in the last fight shown, by which a seat keeps a hero whom the GM renames. */
  handle: z.string(),
});

const seat = z.object({ id: z.string(), token: secret, heroes: z.array(claim) });

const record = z.object({
  gm: secret,
  code: secret,
  seats: z.array(seat),
  /** The fight that phones and displays show. */
  fight: z.string().nullable(),
  /** Where and when the GM let phones in from the page. */
  opened: z.object({ address: z.string(), at: z.string() }).nullable(),
});

export type Claim = z.infer<typeof claim>;
export type SavedSeat = z.infer<typeof seat>;
type AccessRecord = z.infer<typeof record>;

export type Holder = { role: 'gm' } | { role: 'code' } | { role: 'seat'; seat: SavedSeat };

/** 128 bits. */
export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** Who may come to the table. It outlasts restarts, and emits `change` once a change is on disk. */
export class Access extends EventEmitter<{ change: [] }> {
  /** Nobody has used this data folder before. */
  readonly isNew: boolean;
  readonly #shelf: Shelf<AccessRecord>;
  #record: AccessRecord;

  constructor(store: Store) {
    super();
    this.#shelf = new Shelf(store, 'settings', record);
    const saved = this.#shelf.find('access')?.data;
    this.isNew = saved === undefined;
    this.#record = saved ?? { gm: newToken(), code: newToken(), seats: [], fight: null, opened: null };
  }

  get record(): Readonly<AccessRecord> {
    return this.#record;
  }

  change(change: Partial<AccessRecord>): void {
    this.#record = this.#shelf.put('access', { ...this.#record, ...change }).data;
    this.emit('change');
  }

  holderOf(token: string): Holder | undefined {
    const given = digest(token);
    const matches = (known: string): boolean => timingSafeEqual(given, digest(known));
    if (matches(this.#record.gm)) return { role: 'gm' };
    if (matches(this.#record.code)) return { role: 'code' };
    const found = this.#record.seats.find((each) => matches(each.token));
    return found && { role: 'seat', seat: found };
  }
}

function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
