import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { compress } from 'hono/compress';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { FileRefusal } from '../encounter/read.ts';
import { Refusal } from '../engine/refusal.ts';
import { languageOf, speaker } from '../engine/speak.ts';
import { DiskRefusal, MissingRefusal } from '../store/disk.ts';
import { type Api, bearerOf, type Call, createApi, HttpRefusal } from './api.ts';
import { checkSource, contentPolicy } from './guards.ts';
import { loopback } from './network.ts';
import { joinRoutes, type Venue } from './phones.ts';
import { pictureType } from './pictures.ts';
import type { ErrorBody } from './protocol.ts';
import { say } from './text.ts';

const forGood = 'max-age=31536000, immutable';

/** The HTTP side of the server. Below `/api`, all but joining is the GM's, so a new route is closed by default. */
export function createApp(venue: Venue, gmRoutes: readonly Api[], page: string): Api {
  const app = createApi();
  const isGm = (c: Call): boolean => venue.access.holderOf(bearerOf(c))?.role === 'gm';

  app.use(async (c, next) => {
    const language = languageOf(c.req.header('accept-language'));
    c.set('language', language);
    c.set('speak', speaker(language));
    c.set('explain', (error) => speaker(language)(venue.explain(error)));
    const { headers, socket } = c.env.incoming;
    checkSource(headers, venue.network.address);
    const ownPage = socket.localAddress === loopback && !c.req.path.startsWith('/api/');
    if (!ownPage && !isGm(c)) venue.addressRate.spend(socket.remoteAddress ?? '');
    await next();
    c.header('Content-Security-Policy', contentPolicy(headers.host));
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Referrer-Policy', 'same-origin');
    c.header('Cross-Origin-Resource-Policy', 'same-origin');
    const lasting = c.res.ok && /^\/(assets|pictures)\//.test(c.req.path);
    c.header('Cache-Control', lasting ? `private, ${forGood}` : 'no-store');
  });

  app.route('/api', joinRoutes(venue));
  app.use('/api/*', (c, next) => {
    if (!isGm(c)) throw new HttpRefusal(401, say('gmOnly'));
    return next();
  });
  for (const routes of gmRoutes) app.route('/api', routes);
  app.all('/api/*', (c) => c.notFound());

  app.get('/pictures/:fight/:picture', (c) => {
    const bytes = venue.fights.picture(c.req.param('fight'), c.req.param('picture'));
    return c.body(bytes as Uint8Array<ArrayBuffer>, 200, { 'Content-Type': pictureType(bytes) });
  });

  if (existsSync(join(page, 'index.html'))) {
    app.get('*', compress(), serveStatic({ root: page }));
    app.get('/assets/*', (c) => c.notFound());
    app.get('*', serveStatic({ root: page, path: 'index.html' }));
  } else {
    app.get('*', (c) => c.text(c.var.speak(say('notBuilt')), 503));
  }

  app.notFound((c) => c.json({ error: c.var.speak(say('noRoute')) } satisfies ErrorBody, 404));
  app.onError((error, c) => {
    const { speak } = c.var;
    // A path on the GM's disk is his own business.
    const words = error instanceof DiskRefusal && !isGm(c) ? say('gmDisk') : venue.explain(error);
    const body: ErrorBody = { error: speak(words) };
    if (error instanceof FileRefusal) {
      body.problems = error.problems.map(({ path, line, words }) => ({ path, line, text: speak(words) }));
    }
    return c.json(body, statusOf(error));
  });
  return app;
}

function statusOf(error: Error): ContentfulStatusCode {
  if (error instanceof HttpRefusal) return error.status;
  if (error instanceof MissingRefusal) return 404;
  if (error instanceof DiskRefusal) return 507;
  return error instanceof Refusal ? 400 : 500;
}
