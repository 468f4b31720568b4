import * as z from 'zod';
import { Refusal } from '../engine/refusal.ts';
import type { Entry } from '../engine/roster.ts';
import { stillPlay } from '../engine/simulate.ts';
import type { Fight } from '../fight/fight.ts';
import { digestOf, dyingIn, rulesOf, survivorsOf } from '../prep/carry.ts';
import { fileOf, formValues, type Happening, type Party } from '../prep/documents.ts';
import { passTime } from '../prep/downtime.ts';
import { nameOf, record, takeBack } from '../prep/party.ts';
import { outcomeOf, partyView } from '../prep/party-view.ts';
import { healthOf, sheetOf, shiftsBetween } from '../prep/sheets.ts';
import { say } from '../prep/text.ts';
import type { AftermathView, Sheet } from '../prep/view-types.ts';
import { MissingRefusal, newId } from '../store/disk.ts';
import type { Shelved } from '../store/shelf.ts';
import { type Api, createApi, readJson, type Services } from './api.ts';
import { partyIdOf } from './fights.ts';
import { type Shelves, storedOf } from './prep-shelves.ts';

const order = z.object({ downtime: z.string(), values: formValues, names: z.array(z.string()).optional() });
const carrying = z.object({
  /** An existing party, or the name of a new one. */
  to: z.union([z.strictObject({ party: z.string() }), z.strictObject({ title: z.string().trim().min(1).max(200) })]),
  names: z.array(z.string()),
});

function stamp(): Pick<Happening, 'id' | 'at'> {
  return { id: newId(), at: new Date().toISOString() };
}

export function partyRoutes({ fights }: Services, shelves: Shelves): Api {
  const api = createApi();
  const parties = shelves.of('parties');

  api.post('/party-view', async (c) => {
    const party = fileOf('parties', await readJson(c, z.unknown()));
    return c.json(partyView(shelves.game(party.system), party, c.var.language));
  });
  api.post('/downtime', async (c) => {
    const { party: data, ...wanted } = await readJson(c, order.extend({ party: z.unknown() }));
    const party = fileOf('parties', data);
    const ruleset = shelves.game(party.system);
    return c.json(outcomeOf(ruleset, passTime(ruleset, party, wanted), c.var.speak, party.purse));
  });
  api.post('/parties/:id/chronicle', async (c) => {
    const id = c.req.param('id');
    const { revision, ...wanted } = await readJson(c, order.extend({ revision: z.string() }));
    const party = shelves.unchanged('parties', id, revision);
    const happening = { ...stamp(), ...passTime(shelves.game(party.system), party, wanted) };
    return c.json(shelves.put('parties', id, record(party, happening)));
  });
  api.delete('/parties/:id/chronicle/:happening', (c) => {
    const { id, happening } = c.req.param();
    return c.json(shelves.put('parties', id, takeBack(parties.get(id).data, happening)));
  });

  function candidates(fight: Fight): Shelved<Party>[] {
    return parties.list().filter(({ data }) => data.system === fight.ruleset.id);
  }

  api.get('/fights/:id/effects', (c) => {
    const { houseRules, terrain } = fights.get(c.req.param('id')).header.file;
    return c.json({ houseRules, terrain });
  });

  api.get('/fights/:id/aftermath', (c) => {
    const id = c.req.param('id');
    const fight = fights.get(id);
    const all = candidates(fight);
    const asked = c.req.query('party');
    const carriedTo = all.filter(({ data }) => data.chronicle.some((happening) => happening.fight === id));
    const named = (each: Shelved<Party>): boolean => each.id === (asked ?? partyIdOf(fight));
    const party = carriedTo.find(named) ?? carriedTo[0] ?? all.find(named);
    const carried = party?.data.chronicle.find((happening) => happening.fight === id);
    const names = carried?.changes.map(({ after }) => nameOf(after.entry));
    const survivors = survivorsOf(fight, party?.data).filter(({ name }) => names?.includes(name) ?? true);
    const setup = rulesOf(fight, fight.header.file);
    const sheet = (entry: Entry): Sheet => sheetOf(fight.ruleset, setup, entry, true, c.var.language);
    const play = stillPlay(fight.ruleset, fight.state);
    const dying = dyingIn(fight);
    return c.json<AftermathView>({
      ...(party && { party: { id: party.id, title: party.data.title } }),
      ...(carried && { carried: carried.id }),
      // A newer release may work the same fight out differently, which is no change to the fight.
      outdated:
        carried !== undefined && carried.digest !== digestOf(survivors) && fights.summary(id).updated >= carried.at,
      parties: all.map(({ id: each, data }) => ({ id: each, label: data.title })),
      sideName: fight.state.scene.sides.find(({ players }) => players)?.name ?? '',
      heroes: survivors.map(({ name, fighter, diverged, start, end, dead, change }) => ({
        name,
        dying: dying.includes(fighter.id),
        health: healthOf(fight.ruleset, play, fighter, c.var.speak),
        diverged: diverged && !carried,
        shifts: shiftsBetween(sheet(start), sheet(end)),
        member: change.before !== null,
        fallen: dead,
        report: change.report.map(c.var.speak),
      })),
    });
  });

  api.post('/fights/:id/aftermath', async (c) => {
    const id = c.req.param('id');
    const { to, names } = await readJson(c, carrying);
    const fight = fights.get(id);
    const founded = { ...to, system: fight.ruleset.id, ...rulesOf(fight, fight.header.file) };
    const kept = 'party' in to ? candidates(fight).find((each) => each.id === to.party) : undefined;
    if ('party' in to && !kept) throw new MissingRefusal();
    if (!kept && candidates(fight).some(({ data }) => data.chronicle.some((happening) => happening.fight === id))) {
      throw new Refusal(say('carriedAlready'));
    }
    const party = kept?.data ?? fileOf('parties', founded);
    const survivors = survivorsOf(fight, party).filter(({ name }) => names.includes(name));
    const carried = { title: fight.title, fight: id, digest: digestOf(survivors), cost: 0 };
    const after = record(party, { ...stamp(), ...carried, changes: survivors.map(({ change }) => change) });
    return c.json(storedOf(kept ? parties.put(kept.id, after) : parties.create(after)));
  });
  return api;
}
