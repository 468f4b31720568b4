import QRCode from 'qrcode';
import * as z from 'zod';
import type { Words } from '../engine/words.ts';
import { type Access, type Holder, newToken, type SavedSeat } from './access.ts';
import { type Api, bearerOf, type Call, createApi, HttpRefusal, readJson } from './api.ts';
import type { Fights } from './fights.ts';
import { limits, type Throttle } from './guards.ts';
import { hostOf, type Network } from './network.ts';
import type { PhonesView } from './protocol.ts';
import { handlesOf, type Seats } from './seats.ts';
import { say } from './text.ts';

/** The parts of the server that HTTP and the sockets share. */
export interface Venue {
  fights: Fights;
  access: Access;
  seats: Seats;
  network: Network;
  addressRate: Throttle;
  seatRate: Throttle;
  /** A refusal's own words. Anything else is reported as our fault, and its details stay in the terminal. */
  explain(error: unknown): Words;
}

export function joinLink({ access, network }: Venue): string | null {
  const { address, port } = network;
  return address === null ? null : `http://${hostOf(address)}:${port}/join#code=${access.record.code}`;
}

let drawn = { link: '', rows: [] as string[] };

function qrRows(link: string): string[] {
  if (link !== drawn.link) {
    const { size, data } = QRCode.create(link).modules;
    drawn = { link, rows: Array.from({ length: size }, (_, row) => data.slice(row * size, (row + 1) * size).join('')) };
  }
  return drawn.rows;
}

export function phonesView(venue: Venue, present: readonly Holder[]): PhonesView {
  const { access, network, seats } = venue;
  const { shown } = seats;
  const link = joinLink(venue);
  const online = new Set(present.map((holder) => holder.role === 'seat' && holder.seat.id));
  return {
    open: link !== null,
    addresses: network.addresses(),
    address: network.address,
    joinLink: link,
    qr: link === null ? [] : qrRows(link),
    displayPath: `/display#code=${access.record.code}`,
    displays: present.filter(({ role }) => role === 'code').length,
    fight: shown ? { id: shown.id, title: shown.fight.title } : null,
    seats: seats.all.map((seat) => ({
      id: seat.id,
      names: [...new Set(seat.heroes.map(({ name }) => name))],
      handles: handlesOf(shown?.fight, seat),
      online: online.has(seat.id),
    })),
  };
}

const phonesChange = z.strictObject({
  open: z.boolean().optional(),
  address: z.string().optional(),
  fight: z.string().optional(),
});

/** The GM's side. Each answers with the phones as they then are. */
export function phoneRoutes(venue: Venue, present: () => Holder[]): Api {
  const { access, network, seats } = venue;
  const api = createApi();
  const answer = (c: Call): Response => c.json(phonesView(venue, present()));

  api.get('/phones', answer);
  api.patch('/phones', async (c) => {
    const { open, address, fight } = await readJson(c, phonesChange);
    if (fight !== undefined) seats.show(fight);
    if (open === false) {
      network.shut();
      access.change({ opened: null });
    } else if (open || address !== undefined) {
      access.change({ opened: { address: await network.open(address), at: new Date().toISOString() } });
    }
    return answer(c);
  });
  api.post('/phones/code', (c) => {
    access.change({ code: newToken() });
    return answer(c);
  });
  api.delete('/phones/seats/:id', (c) => {
    seats.revoke(c.req.param('id'));
    return answer(c);
  });
  api.post('/gm-token', (c) => {
    access.change({ gm: newToken() });
    return c.json({ token: access.record.gm });
  });
  return api;
}

const joining = z.strictObject({ seat: z.string().max(100).nullish() });

/** For whoever has the code. `seat` is the token that the phone holds already, if any. */
export function joinRoutes({ access, network, seats }: Venue): Api {
  const api = createApi();
  const admit = (c: Call): void => {
    if (access.holderOf(bearerOf(c))?.role !== 'code') throw new HttpRefusal(401, say('badToken'));
    if (network.address === null) throw new HttpRefusal(403, say('phonesShut'));
  };
  const read = async <T extends z.infer<typeof joining>>(c: Call, schema: z.ZodType<T>): Promise<[T, SavedSeat?]> => {
    admit(c);
    const body = await readJson(c, schema, limits.phoneMessage);
    // The code may have been revoked while the body was on its way.
    admit(c);
    const holder = access.holderOf(body.seat ?? '');
    return [body, holder?.role === 'seat' ? holder.seat : undefined];
  };

  api.post('/join', async (c) => c.json(seats.offer(c.var.language, (await read(c, joining))[1])));
  api.post('/join/seat', async (c) => {
    const [{ hero }, own] = await read(c, joining.extend({ hero: z.string().max(100) }));
    return c.json({ token: seats.take(hero, c.var.language, own) });
  });
  return api;
}
