import { WebSocket } from 'ws';
import type { Seat } from '../fight/commands.ts';
import type { Fight } from '../fight/fight.ts';
import type { Connection } from './connection.ts';
import type { Fights } from './fights.ts';
import { limits } from './guards.ts';
import { loopback } from './network.ts';
import { phonesView, type Venue } from './phones.ts';
import { handlesOf, mayWatch } from './seats.ts';
import { say } from './text.ts';

/** The fight that a connection has before it, and as whom it looks and acts. */
export interface Place {
  id: string;
  fight: Fight;
  viewer: Seat;
  actor: Seat;
}

/** A phone that reads this far behind gets only the latest view, once it has caught up. */
const backlog = 1024 * 1024;

/** Everyone who has shown a token. All that they learn of a fight is its view for their seat. */
export class Audience {
  readonly members = new Set<Connection>();
  readonly #venue: Venue;
  readonly #fights: Fights;
  readonly #stale = new Set<Connection>();
  readonly #behind = new WeakSet<Connection>();
  /** The views made since the last change, for those who see the same. */
  readonly #made = new Map<string, string>();
  #draining = false;
  #phonesDue = false;

  constructor(venue: Venue) {
    this.#venue = venue;
    this.#fights = venue.fights;
    venue.fights.on('change', (id) => this.#changed(id));
    venue.access.on('change', () => this.#review());
    venue.network.on('change', () => this.#review());
  }

  add(connection: Connection): void {
    this.members.add(connection);
    this.update(connection);
    this.#tellPhones();
  }

  remove(connection: Connection): void {
    this.#stale.delete(connection);
    if (this.members.delete(connection)) this.#tellPhones();
  }

  /** Refuses if the GM's fight cannot be opened. */
  placeOf({ holder, fight: chosen, outlook }: Connection): Place | undefined {
    if (holder?.role === 'gm') {
      if (chosen === undefined) return undefined;
      const viewer: Seat = outlook.as ? { role: 'player', fighters: outlook.as } : { role: 'gm' };
      return { id: chosen, fight: this.#fights.get(chosen), viewer, actor: { role: 'gm' } };
    }
    const { shown } = this.#venue.seats;
    if (!holder || !shown || (holder.role === 'seat' && !mayWatch(shown.fight, holder.seat))) return undefined;
    const seat: Seat = { role: 'player', fighters: holder.role === 'seat' ? handlesOf(shown.fight, holder.seat) : [] };
    return { ...shown, viewer: seat, actor: seat };
  }

  /** Sends its view now, if that has changed. */
  update(connection: Connection): void {
    this.#stale.delete(connection);
    if (connection.readyState !== WebSocket.OPEN) return;
    if (connection.bufferedAmount > backlog && connection.holder?.role !== 'gm') {
      this.#behind.add(connection);
      return;
    }
    try {
      const place = this.placeOf(connection);
      const { language, log, lean } = connection.outlook;
      if (place && lean && place.actor.role === 'gm') {
        const view = place.fight.view(place.viewer, language, log, lean);
        connection.tellLean(place.id, this.#fights.isReplay(place.id), view);
      } else {
        const written = (): unknown => this.#behind.delete(connection) && this.#later(connection);
        connection.tellView(this.#viewOf(connection, place), written);
      }
    } catch (error) {
      const words = this.#venue.explain(error);
      if (connection.holder?.role === 'gm') connection.dismiss('fight', words);
      else connection.drop(say('fault'));
    }
  }

  #viewOf(connection: Connection, place: Place | undefined): string {
    if (!place) return JSON.stringify({ fight: null, replay: false, view: null });
    const { id, fight, viewer } = place;
    const { language, log } = connection.outlook;
    const length = connection.holder?.role === 'gm' ? log : Math.min(log, limits.phoneLog);
    const key = JSON.stringify([id, viewer, language, length]);
    const made =
      this.#made.get(key) ??
      JSON.stringify({ fight: id, replay: this.#fights.isReplay(id), view: fight.view(viewer, language, length) });
    if (this.#made.size > 32) this.#made.clear();
    this.#made.set(key, made);
    return made;
  }

  #changed(id: string): void {
    this.#made.clear();
    const shown = id === this.#venue.access.record.fight;
    for (const member of this.members) {
      if (member.holder?.role === 'gm' ? member.fight === id : shown) this.#later(member);
    }
    if (shown) this.#tellPhones();
  }

  /** Tokens, seats or the network have changed. */
  #review(): void {
    const { access, network } = this.#venue;
    for (const member of this.members) {
      const wasGm = member.holder?.role === 'gm';
      member.holder = access.holderOf(member.token);
      const reachable = member.via === loopback || member.via === network.address;
      if (!member.holder) member.dismiss('token', say(wasGm ? 'gmOnly' : 'badToken'));
      else if (!reachable || (member.holder.role === 'seat' && network.address === null)) {
        member.drop(say('phonesShut'));
      } else this.#later(member);
    }
    this.#tellPhones();
  }

  /** One view for each turn of the event loop, so that the GM's next command never waits for a crowd. */
  #later(connection: Connection): void {
    this.#stale.add(connection);
    if (this.#draining) return;
    this.#draining = true;
    const drain = (): void => {
      const stale = [...this.#stale];
      const next = stale.find(({ holder }) => holder?.role === 'gm') ?? stale[0];
      this.#draining = next !== undefined;
      if (next === undefined) return;
      this.update(next);
      setImmediate(drain);
    };
    setImmediate(drain);
  }

  #tellPhones(): void {
    if (this.#phonesDue) return;
    this.#phonesDue = true;
    setImmediate(() => {
      this.#phonesDue = false;
      const gms = [...this.members].filter(({ holder }) => holder?.role === 'gm');
      if (gms.length === 0) return;
      const message = JSON.stringify({ type: 'phones', phones: phonesView(this.#venue, this.holders()) });
      for (const gm of gms) gm.tellPhones(message);
    });
  }

  holders(): NonNullable<Connection['holder']>[] {
    return [...this.members].flatMap(({ holder, readyState }) => (readyState === WebSocket.OPEN && holder) || []);
  }
}
