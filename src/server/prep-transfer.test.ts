import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brawl, elsa, gunnar, preparing } from './prep.testing.ts';

async function furnished() {
  const s = await preparing();
  const party = await s.party([gunnar, elsa]);
  const encounter = await s.create('encounters', brawl(party.id));
  const preset = await s.create('presets', { title: 'Czwartki', system: 'wfrp1', rules: { fatigue: true } });
  const item = await s.create('library', { title: 'Ząb', system: 'wfrp1', shelf: 'weapons', item: { name: 'Ząb' } });
  const fight = await s.begin(brawl(party.id));
  await s.json('POST', `/prep/fights/${fight}/aftermath`, { to: { party: party.id }, names: ['Gunnar'] });
  const ids = { parties: party.id, encounters: encounter.id, presets: preset.id, library: item.id };
  return { s, fight, ids };
}

const fetched = async (s, path) => Buffer.from(await (await s.call('GET', path)).arrayBuffer());
const results = ({ items }) => items.map(({ result }) => result);
const lines = (bytes) =>
  String(bytes)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('everything exported and imported elsewhere is the same, and a carried fight is still carried', async () => {
  const { s, fight } = await furnished();
  const archive = await fetched(s, '/prep/export');
  const elsewhere = await preparing();
  expect(results(await elsewhere.json('POST', '/prep/import', archive))).toEqual(Array(5).fill('added'));
  expect(lines(await fetched(elsewhere, '/prep/export'))).toEqual(lines(archive));
  expect(await elsewhere.json('GET', `/prep/fights/${fight}/aftermath`)).toHaveProperty('carried');
});

test('importing what is already here adds nothing, as an archive or file by file', async () => {
  const { s, ids } = await furnished();
  const archive = await fetched(s, '/prep/export');
  expect(results(await s.json('POST', '/prep/import', archive))).toEqual(Array(5).fill('same'));
  for (const [kind, id] of Object.entries(ids)) {
    const file = await fetched(s, `/prep/${kind}/${id}/export`);
    expect((await s.json('POST', '/prep/import', file)).items).toMatchObject([{ kind, id, result: 'same' }]);
  }
  expect(await fetched(s, '/prep/export')).toEqual(archive);
});

test('an older copy comes in beside what has changed since, never over it', async () => {
  const { s, ids } = await furnished();
  const archive = await fetched(s, '/prep/export');
  await s.json('PATCH', `/prep/parties/${ids.parties}`, { title: 'Ravens' });
  await s.json('POST', '/prep/import', archive);
  expect((await s.read('parties', ids.parties)).file.title).toBe('Ravens');
  expect((await s.json('GET', '/prep/parties')).map(({ file }) => file.title).sort()).toEqual(['Crows', 'Ravens']);
});

test('an encounter keeps its heroes where their party is unknown, and a fight’s own file comes in too', async () => {
  const { s, ids, fight } = await furnished();
  const elsewhere = await preparing();
  const { items } = await elsewhere.json(
    'POST',
    '/prep/import',
    await fetched(s, `/prep/encounters/${ids.encounters}/export`),
  );
  expect((await elsewhere.read('encounters', items[0].id)).file.sides[0].fighters).toEqual([gunnar, elsa]);
  const report = await elsewhere.json('POST', '/prep/import', await fetched(s, `/fights/${fight}/export`));
  expect(report.items).toMatchObject([{ kind: 'fights', title: 'Brawl', result: 'added' }]);
});

test('an archive cut short gives up only its last line, and says which', async () => {
  const archive = await fetched((await furnished()).s, '/prep/export');
  const { items } = await (await preparing()).json('POST', '/prep/import', archive.subarray(0, -50));
  expect(results({ items })).toEqual(['added', 'added', 'added', 'added', 'refused']);
  expect(items[4]).toMatchObject({ title: 'Line 6', reason: expect.stringContaining('cut short') });
});

test('an id in an archive is never used as a path', async () => {
  const line = { kind: 'presets', id: '../../escape', file: { title: 'Odd', system: 'fen' } };
  const archive = `{"kind":"affray-archive","format":1}\n${JSON.stringify(line)}\n`;
  const { items } = await (await preparing()).json('POST', '/prep/import', Buffer.from(archive));
  expect(items).toMatchObject([{ result: 'added', id: expect.stringMatching(/^[\w-]+$/) }]);
});

test.each([
  ['{"kind":"affray-archive","format":2}\n', /newer Affray/],
  ['format: 2\nkind: party\n', /newer Affray/],
  ['kind: party\ntitle: Crows\nsystem: wfrp1\nmembers: 3\n', /“members”/],
  ['system: wfrp1\nsides:\n  - fighters: [{ name: Orc, WS: high }]\n  - {}\n', /line 3.*WS/],
  ['kind: Party\ntitle: Crows\nsystem: wfrp1\n', /“kind”/],
  ['kind: constructor\n', /not an encounter/i],
  ['Dear diary', /not an encounter/i],
])('the import of %j is refused with its cause', async (text, cause) => {
  expect(await (await preparing()).refusal('POST', '/prep/import', Buffer.from(text))).toMatch(cause);
});

test('an archive from the first release opens, and its party fights on', async () => {
  const s = await preparing();
  const archive = readFileSync(new URL('../../test/fixtures/prep/format-1.jsonl', import.meta.url));
  const { items } = await s.json('POST', '/prep/import', archive);
  expect(items.map(({ kind, result }) => `${kind} ${result}`).sort()).toEqual(
    ['encounters', 'library', 'library', 'parties', 'presets'].map((kind) => `${kind} added`),
  );
  const encounter = await s.read('encounters', items.find(({ kind }) => kind === 'encounters').id);
  const { view } = await s.gm(await s.begin(encounter.file));
  expect(view.fighters[0]).toMatchObject({ name: 'Gunnar', health: { full: 9 } });
  expect(view.fighters[0].health.left).toBeLessThan(9);
  const party = await s.read('parties', encounter.file.party);
  expect(JSON.stringify(await s.json('POST', '/prep/party-view', party.file))).not.toMatch(/"(prep|wfrp1)\./);
});
