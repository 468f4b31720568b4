import * as z from 'zod';
import { buildEncounter } from '../encounter/read.ts';
import type { Seat } from '../fight/commands.ts';
import {
  type Api,
  attachment,
  checked,
  createApi,
  longestTitle,
  megabyte,
  readBytes,
  readJson,
  type Services,
  titled,
} from './api.ts';
import { pictureLimit } from './pictures.ts';
import { say } from './text.ts';

/** A long fight with a map or two. */
const importLimit = 64 * megabyte;

const logQuery = z.object({ for: z.enum(['gm', 'players']).default('gm') });

export function fightRoutes({ fights, systems, store }: Services): Api {
  const api = createApi();

  api.get('/notices', (c) => c.json(store.notices.map(c.var.speak)));
  api.get('/fights', (c) => c.json(fights.list()));
  api.get('/fights/trash', (c) => c.json(fights.trashed()));
  api.post('/fights', async (c) => {
    const { encounter } = await readJson(c, z.object({ encounter: z.unknown() }));
    const { language } = c.var;
    return c.json(fights.create(buildEncounter(encounter, systems, { language }), language), 201);
  });
  api.post('/fights/import', async (c) => c.json(fights.import(await readJson(c, z.unknown(), importLimit)), 201));

  api.get('/fights/:id', (c) => c.json(fights.summary(c.req.param('id'))));
  api.patch('/fights/:id', async (c) => c.json(fights.rename(c.req.param('id'), (await readJson(c, titled)).title)));
  api.delete('/fights/:id', (c) => {
    fights.remove(c.req.param('id'));
    return c.body(null, 204);
  });
  api.post('/fights/:id/restore', (c) => c.json(fights.restore(c.req.param('id'))));
  api.post('/fights/:id/duplicate', (c) => {
    const id = c.req.param('id');
    const title = c.var.speak(say('copyOf', { title: fights.get(id).title }));
    return c.json(fights.duplicate(id, title.slice(0, longestTitle)), 201);
  });

  api.get('/fights/:id/export', (c) => {
    const id = c.req.param('id');
    const name = `${fights.get(id).title}.affray.json`;
    return attachment(c, name, 'application/json', JSON.stringify(fights.export(id)));
  });
  api.get('/fights/:id/log', (c) => {
    const fight = fights.get(c.req.param('id'));
    const forGm = checked(c.req.query(), logQuery).for === 'gm';
    const seat: Seat = forGm ? { role: 'gm' } : { role: 'player', fighters: [] };
    const name = `${fight.title} (${c.var.speak(say(forGm ? 'gmLog' : 'playersLog'))}).md`;
    return attachment(c, name, 'text/markdown', fight.markdown(seat, c.var.language));
  });
  api.post('/fights/:id/pictures', async (c) =>
    c.json({ id: fights.addPicture(c.req.param('id'), await readBytes(c, pictureLimit)) }, 201),
  );

  return api;
}
