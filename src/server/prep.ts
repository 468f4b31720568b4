import * as z from 'zod';
import { buildEncounter } from '../encounter/read.ts';
import { sameData } from '../engine/entries.ts';
import { csvOf } from '../engine/paste/csv.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Entry } from '../engine/roster.ts';
import { stillPlay } from '../engine/simulate.ts';
import { appraise } from '../prep/appraise.ts';
import { type EncounterDraft, type Files, fileOf, type Kind, kinds } from '../prep/documents.ts';
import { homeOf } from '../prep/home.ts';
import { say } from '../prep/text.ts';
import { writeFile } from '../prep/transfer.ts';
import { type Api, attachment, type Call, createApi, longestTitle, readJson, type Services, titled } from './api.ts';
import { gameRoutes } from './prep-games.ts';
import { partyRoutes } from './prep-parties.ts';
import { Shelves, storedOf } from './prep-shelves.ts';
import { transferRoutes } from './prep-transfer.ts';
import { say as sayServer } from './text.ts';

const revised = z.object({ revision: z.string(), file: z.unknown() });

/** A creature or an item in the library goes by its title on a sheet too. */
function retitled(file: Files[Kind], title: string): Files[Kind] {
  return file.kind === 'library'
    ? { ...file, title, item: { ...(file.item as Entry), name: title } }
    : { ...file, title };
}

function shelfRoutes(shelves: Shelves, kind: Kind): Api {
  const api = createApi();
  const shelf = shelves.of(kind);

  api.get('/', (c) => {
    const system = c.req.query('system');
    const wanted = shelf.list().filter(({ data }) => system === undefined || data.system === system);
    return c.json(wanted.map(storedOf));
  });
  api.post('/', async (c) => {
    const file = fileOf(kind, await readJson(c, z.unknown()));
    shelves.game(file.system);
    return c.json(storedOf(shelf.create(shelves.bare(file))), 201);
  });
  api.get('/:id', (c) => {
    const stored = storedOf(shelf.get(c.req.param('id')));
    return c.json(c.req.query('draft') === undefined ? { ...stored, file: shelves.complete(stored.file) } : stored);
  });
  api.put('/:id', async (c) => {
    const id = c.req.param('id');
    const { revision, file: data } = await readJson(c, revised);
    const file = fileOf(kind, data);
    shelves.game(file.system);
    // A save whose answer was lost comes again, and is no conflict.
    if (!sameData(shelf.get(id).data, file)) shelves.unchanged(kind, id, revision);
    return c.json(shelves.put(kind, id, file));
  });
  api.patch('/:id', async (c) => {
    const id = c.req.param('id');
    const { title } = await readJson(c, titled);
    return c.json(shelves.put(kind, id, retitled(shelf.get(id).data, title)));
  });
  api.delete('/:id', (c) => {
    shelf.remove(c.req.param('id'));
    return c.body(null, 204);
  });
  api.post('/:id/restore', (c) => c.json(storedOf(shelf.restore(c.req.param('id')))));
  api.post('/:id/duplicate', (c) => {
    const { data } = shelf.get(c.req.param('id'));
    const title = c.var.speak(sayServer('copyOf', { title: data.title })).slice(0, longestTitle);
    return c.json(storedOf(shelf.create(retitled(data, title))), 201);
  });
  api.get('/:id/export', (c) => {
    const { data } = shelf.get(c.req.param('id'));
    return attachment(c, `${data.title}.yaml`, 'application/yaml', writeFile(shelves.complete(data)));
  });
  return api;
}

export function prepRoutes(services: Services): Api {
  const { systems, fights } = services;
  const shelves = new Shelves(services);
  const api = createApi();
  const draftIn = async (c: Call): Promise<EncounterDraft> => fileOf('encounters', await readJson(c, z.unknown()));

  api.get('/home', (c) =>
    c.json(homeOf(systems, shelves.of('parties').list(), shelves.of('encounters').list(), c.var.language)),
  );
  api.get('/trash', (c) => {
    const cardsOf = (kind: Kind): object[] =>
      shelves
        .of(kind)
        .trashed()
        .map(({ id, updated, data }) => ({ kind, id, updated, title: data.title, system: data.system }));
    return c.json(kinds.flatMap(cardsOf));
  });

  api.post('/appraisal', async (c) => {
    const draft = await draftIn(c);
    return c.json(appraise(shelves.game(draft.system), draft, shelves.partyNamedBy(draft), c.var.language));
  });
  api.post('/start', async (c) => {
    const { language } = c.var;
    const file = shelves.complete<'encounters'>(await draftIn(c));
    return c.json(fights.create(buildEncounter(file, systems, { language }), language), 201);
  });
  api.post('/pencil-sheet', async (c) => {
    const { language, speak } = c.var;
    const { ruleset, state, title } = buildEncounter(shelves.complete<'encounters'>(await draftIn(c)), systems, {
      language,
    });
    const rows = ruleset.pencilSheet?.(stillPlay(ruleset, state));
    if (!rows) throw new Refusal(say('noSheet'));
    const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : speak(cell))));
    return attachment(c, `${title}.csv`, 'text/csv', csvOf(cells, language));
  });

  api.route('/', gameRoutes(services, shelves));
  api.route('/', partyRoutes(services, shelves));
  api.route('/', transferRoutes(services, shelves));
  for (const kind of kinds) api.route(`/${kind}`, shelfRoutes(shelves, kind));
  return createApi().route('/prep', api);
}
