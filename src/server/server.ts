import { createServer, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { buildEncounter, type Encounter } from '../encounter/read.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { speaker } from '../engine/speak.ts';
import type { Language, Words } from '../engine/words.ts';
import { DiskRefusal } from '../store/disk.ts';
import { Store } from '../store/store.ts';
import { Access } from './access.ts';
import type { Api, Services } from './api.ts';
import { createApp } from './app.ts';
import { Fights } from './fights.ts';
import { limits, type Rate, Throttle } from './guards.ts';
import { type Address, lanAddresses, loopback, Network } from './network.ts';
import { joinLink, phoneRoutes, type Venue } from './phones.ts';
import { routes } from './routes.ts';
import { Seats } from './seats.ts';
import { Sockets } from './sockets.ts';
import { say } from './text.ts';

export interface ServerOptions {
  data: string;
  /** 0 takes any free one. */
  port: number;
  systems: readonly Ruleset[];
  /** For the samples and the encounter. */
  language: Language;
  /** Starts a new fight, on which the link opens. */
  encounter?: Encounter;
  /** Lets phones in from the start. */
  lan?: boolean;
  /** The addresses that phones may be let in on. */
  addresses?: () => Address[];
  /** In place of the usual limits. */
  addressRate?: Rate;
  seatRate?: Rate;
  /** The folder of the built page. */
  page?: string;
  /** Hears what the person at the terminal should know. */
  tell?(words: Words): void;
  /** Hears of faults in our own code. */
  report?(error: unknown): void;
}

export interface RunningServer {
  origin: string;
  /** The GM's link. */
  link: string;
  /** The phones' link, if they are let in. */
  joinLink: string | null;
  services: Services;
  venue: Venue;
  routes: Api['routes'];
  close(): Promise<void>;
}

/** A restart in mid-evening lets the phones back in. Next week, on another network, it does not. */
const evening = 12 * 60 * 60 * 1000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const store = await Store.open(options.data, options.tell);
  const closers: Parameters<Services['onClose']>[0][] = [store.close];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const { systems } = options;
    const services = { systems, store, fights: new Fights(store, systems), onClose: closers.push.bind(closers) };
    const { venue, app } = assemble(services, options);
    await venue.network.start(options.port);
    const path = await setTable(venue, options);

    const origin = `http://${loopback}:${venue.network.port}`;
    let token = venue.access.record.gm;
    venue.access.on('change', () => {
      if (token === venue.access.record.gm) return;
      token = venue.access.record.gm;
      options.tell?.(say('newLink', { link: `${origin}/#gm=${token}` }));
    });
    const link = `${origin}${path}#gm=${token}`;
    return { origin, link, joinLink: joinLink(venue), services, venue, routes: app.routes, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function assemble(services: Services, options: ServerOptions): { venue: Venue; app: Api } {
  const { fights, store } = services;
  const { report = console.error, page = fileURLToPath(new URL('../web', import.meta.url)) } = options;
  const access = new Access(store);
  const listener = (): Server =>
    createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })).on('upgrade', (...upgrade) =>
      sockets.upgrade(...upgrade),
    );
  const venue: Venue = {
    fights,
    access,
    seats: new Seats(access, fights),
    network: new Network(listener, options.addresses ?? lanAddresses),
    addressRate: new Throttle(options.addressRate ?? limits.addressRate),
    seatRate: new Throttle(options.seatRate ?? limits.seatRate),
    explain(error) {
      if (error instanceof DiskRefusal) options.tell?.(error.words);
      if (error instanceof Refusal) return error.words;
      report(error);
      return say('fault');
    },
  };
  const sockets = new Sockets(venue);
  const gmRoutes = [phoneRoutes(venue, () => sockets.audience.holders()), ...routes.map((mount) => mount(services))];
  const app = createApp(venue, gmRoutes, page);
  services.onClose(() => {
    sockets.close();
    return venue.network.close();
  });
  return { venue, app };
}

/** Returns the path on which the GM's link opens: a new fight, else the one that was in full swing, else home. */
async function setTable({ fights, access, seats, network }: Venue, options: ServerOptions): Promise<string> {
  const { systems, language, encounter } = options;
  const recent = (time: string): boolean => Date.now() - Date.parse(time) < evening;
  const { opened } = access.record;
  const resumed = network.addresses().find(({ address }) => address === opened?.address && recent(opened.at));
  if (options.lan || resumed) {
    // The GM can still play, and let phones in later from the page.
    await network.open(resumed?.address).catch((error: Refusal) => options.tell?.(error.words));
  }

  const [last] = fights.list();
  let first = last && !last.ended && recent(last.updated) ? last.id : undefined;
  if (access.isNew) {
    const samples = last ? [] : systems.flatMap((ruleset) => ruleset.samples);
    // The list shows the latest first.
    for (const sample of samples.toReversed()) {
      first = fights.create(buildEncounter(sample.file(speaker(language)), systems, { language }), language).id;
    }
    access.change({});
  }
  if (encounter) first = fights.create(encounter, language).id;
  if (options.lan && first !== undefined && (encounter || !seats.shown)) seats.show(first);
  return first === undefined ? '/' : `/fights/${first}`;
}
