import type { IncomingHttpHeaders } from 'node:http';
import { HttpRefusal } from './api.ts';
import { hostOf, loopback } from './network.ts';
import { say } from './text.ts';

export interface Rate {
  perSecond: number;
  burst: number;
}

export const limits = {
  phoneMessage: 64 * 1024,
  gmMessage: 2 * 1024 * 1024,
  /** Messages from one seat. */
  seatRate: { perSecond: 20, burst: 60 },
  /** Requests and new connections from one address, without the GM's token. */
  addressRate: { perSecond: 50, burst: 300 },
  socketsPerSeat: 8,
  displays: 32,
  /** Sockets from one address that have shown no token yet, and the milliseconds that they have to show one. */
  strangers: 64,
  greeting: 10_000,
  phoneLog: 2000,
} as const;

/**
 * A web page that points its own name at this computer sends that name as Host, and a page that calls us from
 * elsewhere sends its Origin. Any port is let through, for tunnels.
 */
export function checkSource({ host = '', origin }: IncomingHttpHeaders, lanAddress: string | null): void {
  const names = ['localhost', loopback, '[::1]', ...(lanAddress === null ? [] : [hostOf(lanAddress)])];
  if (!names.includes(host.toLowerCase().replace(/:\d+$/, ''))) throw new HttpRefusal(403, say('badHost'));
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    throw new HttpRefusal(403, say('badOrigin'));
  }
}

/** `host` must have passed `checkSource`. Safari does not count a page's own sockets as 'self'. */
export function contentPolicy(host: string | undefined): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    // React Aria and the charts write style elements.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    `connect-src 'self'${host === undefined || host.startsWith('[') ? '' : ` ws://${host}`}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** A token bucket for each key. */
export class Throttle {
  readonly #rate: Rate;
  readonly #now: () => number;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(rate: Rate, now: () => number = () => performance.now()) {
    this.#rate = rate;
    this.#now = now;
  }

  /** Spends one, or refuses. */
  spend(key: string): void {
    const { perSecond, burst } = this.#rate;
    const at = this.#now();
    const last = this.#buckets.get(key);
    const left = last ? Math.min(burst, last.left + ((at - last.at) * perSecond) / 1000) : burst;
    if (left < 1) throw new HttpRefusal(429, say('tooFast', { rate: perSecond }));
    // Only a sender with very many addresses could fill it.
    if (this.#buckets.size > 10_000) this.#buckets.clear();
    this.#buckets.set(key, { left: left - 1, at });
  }
}
