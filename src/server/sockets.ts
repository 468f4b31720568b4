import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type Server, WebSocket, WebSocketServer } from 'ws';
import { Refusal } from '../engine/refusal.ts';
import { languageOf, speaker } from '../engine/speak.ts';
import type { Command } from '../fight/commands.ts';
import { DiskRefusal } from '../store/disk.ts';
import { checked, HttpRefusal, parseJson, sizeRefusal } from './api.ts';
import { Audience, type Place } from './audience.ts';
import { Connection, clientMessage, requestId } from './connection.ts';
import { checkSource, limits } from './guards.ts';
import type { Venue } from './phones.ts';
import type { ClientMessage, Request, Results } from './protocol.ts';
import { say } from './text.ts';

const heartbeat = 5000;
/** A sender who is refused this often in a row is not listening. */
const mostStrikes = 50;

/** The WebSocket side of the server: who may connect, and what each message does. */
export class Sockets {
  readonly audience: Audience;
  readonly #venue: Venue;
  readonly #server: Server<typeof Connection>;
  readonly #pulse = setInterval(() => this.#beat(), heartbeat).unref();

  constructor(venue: Venue) {
    this.#venue = venue;
    this.audience = new Audience(venue);
    this.#server = new WebSocketServer({
      noServer: true,
      WebSocket: Connection,
      maxPayload: limits.gmMessage,
      // One message for each turn of the event loop, so that a flood cannot crowd out the other sockets.
      allowSynchronousEvents: false,
    });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const language = languageOf(request.headers['accept-language']);
    const { remoteAddress: address = '', localAddress = '' } = request.socket;
    try {
      checkSource(request.headers, this.#venue.network.address);
      if (request.url !== '/socket') throw new HttpRefusal(404, say('noRoute'));
      const strangers = [...this.#server.clients].filter((other) => !other.holder && other.address === address);
      if (strangers.length >= limits.strangers) {
        throw new HttpRefusal(429, say('tooManyConnections', { limit: limits.strangers }));
      }
    } catch (error) {
      const status = error instanceof HttpRefusal ? error.status : 500;
      const body = JSON.stringify({ error: speaker(language)(this.#venue.explain(error)) });
      const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
      socket
        .on('error', () => {})
        .end(`HTTP/1.1 ${status} Refused\r\n${headers}\r\n\r\n${body}`, () => socket.destroy());
      return;
    }
    this.#server.handleUpgrade(request, socket, head, (connection) => {
      Object.assign(connection, { address, via: localAddress });
      connection.outlook = { language, log: 1 };
      this.#attend(connection);
    });
  }

  close(): void {
    clearInterval(this.#pulse);
    this.audience.members.clear();
    for (const connection of this.#server.clients) connection.terminate();
  }

  #attend(connection: Connection): void {
    const greeting = setTimeout(() => connection.holder || connection.drop(say('helloFirst')), limits.greeting);
    connection.on('message', (bytes) => this.#receive(connection, bytes as Buffer));
    connection.on('pong', () => {
      connection.alive = true;
    });
    // The library closes a socket that breaks the protocol; there is nothing more to do.
    connection.on('error', () => {});
    connection.on('close', () => {
      clearTimeout(greeting);
      this.audience.remove(connection);
    });
  }

  /** A phone that went to sleep says no goodbye. */
  #beat(): void {
    for (const connection of this.#server.clients) {
      if (!connection.alive) connection.terminate();
      else connection.ping();
      connection.alive = false;
    }
  }

  #receive(connection: Connection, bytes: Buffer): void {
    if (connection.readyState !== WebSocket.OPEN) return;
    connection.alive = true;
    try {
      this.#pace(connection);
      if (bytes.length > connection.sizeLimit) throw sizeRefusal(connection.sizeLimit);
      this.#handle(connection, checked(parseJson(bytes), clientMessage));
    } catch (error) {
      const secret = error instanceof DiskRefusal && connection.holder?.role !== 'gm';
      const words = this.#venue.explain(error);
      if (secret) this.#warnGm(error);
      if (!connection.holder || connection.strikes > mostStrikes) connection.drop(words);
      else connection.refuse(secret ? say('gmDisk') : words, idOf(bytes));
    }
  }

  #warnGm({ words }: Refusal): void {
    for (const member of this.audience.members) if (member.holder?.role === 'gm') member.refuse(words);
  }

  #pace(connection: Connection): void {
    const { holder } = connection;
    if (!holder || holder.role === 'gm') return;
    connection.strikes++;
    this.#venue.seatRate.spend(holder.role === 'seat' ? holder.seat.id : connection.address);
    // Being let through now and then does not clear a flooder.
    connection.strikes = Math.max(0, connection.strikes - 2);
  }

  #handle(connection: Connection, message: ClientMessage): void {
    if ((message.type === 'hello') !== (connection.holder === undefined)) throw new Refusal(say('helloFirst'));
    if (message.type === 'hello') this.#greet(connection, message);
    else if (message.type === 'ping') connection.tell({ type: 'pong' });
    else if (message.type === 'outlook') {
      connection.outlook = message.outlook;
      this.audience.update(connection);
    } else connection.tell({ type: 'done', id: message.id, result: this.#answer(connection, message) });
  }

  #greet(connection: Connection, { token, fight, outlook }: ClientMessage & { type: 'hello' }): void {
    const { access, network, addressRate } = this.#venue;
    connection.outlook = outlook;
    const holder = access.holderOf(token);
    if (holder?.role !== 'gm') addressRate.spend(connection.address);
    if (!holder || (fight !== undefined && holder.role !== 'gm')) {
      connection.dismiss('token', say(fight === undefined ? 'badToken' : 'gmOnly'));
      return;
    }
    const twins = [...this.audience.members].filter(
      (other) => other.token === token && other.readyState === WebSocket.OPEN,
    );
    if (holder.role === 'code' && twins.length >= limits.displays) {
      throw new Refusal(say('tooManyConnections', { limit: limits.displays }));
    }
    if (holder.role === 'seat') {
      if (network.address === null) throw new Refusal(say('phonesShut'));
      this.#venue.seatRate.spend(holder.seat.id);
      // The oldest is most likely the same phone, before it slept.
      if (twins.length >= limits.socketsPerSeat) twins[0]?.drop(say('tooManyConnections', { limit: twins.length }));
    }
    Object.assign(connection, { holder, token, fight });
    this.audience.add(connection);
  }

  #answer(connection: Connection, request: Request & { id: string }): Results[keyof Results] {
    const place = this.audience.placeOf(connection);
    if (!place || (request.type === 'command' && request.fight !== place.id)) throw new Refusal(say('otherFight'));
    const { fight, viewer } = place;
    if (request.type === 'detail') return fight.detail(viewer, request.handle, connection.language);
    if (request.type === 'question') return fight.question(viewer, request.key, connection.language) ?? null;
    if (request.type === 'preview') return fight.preview(viewer, request.reply, connection.language) ?? null;
    this.#command(connection, place, request.command, request.id);
    return null;
  }

  #command(connection: Connection, place: Place, command: Command, id: string): void {
    const { fights, seats, network } = this.#venue;
    const { holder } = connection;
    if (!holder || holder.role === 'code') throw new Refusal(say('onlyWatching'));
    // Ids count per seat, so that nobody can use up another's.
    fights.apply(place.id, place.actor, command, `${holder.role === 'seat' ? holder.seat.id : 'gm'}:${id}`);
    this.audience.update(connection);

    const watched = network.address !== null || this.audience.holders().some(({ role }) => role === 'code');
    if (holder.role !== 'gm' || command.type === 'edit' || !watched) return;
    try {
      seats.follow(place.id);
    } catch (error) {
      // The command itself is on disk, and must be acknowledged.
      connection.refuse(this.#venue.explain(error));
    }
  }
}

/** Found at either end without parsing, so that even a message too large is refused to the one who waits for it. */
function idOf(bytes: Buffer): string | undefined {
  const [, id] =
    /^\{(?:"type":"\w+",)?"id":"([^"\\]+)"/.exec(bytes.subarray(0, 120).toString()) ??
    /"id":"([^"\\]+)"\}$/.exec(bytes.subarray(-120).toString()) ??
    [];
  return requestId.safeParse(id).data;
}
