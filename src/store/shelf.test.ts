import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { speaker } from '../engine/speak.ts';
import { Shelf } from './shelf.ts';
import { failOnce, openStore } from './store.testing.ts';

async function parties() {
  const store = await openStore();
  const shelf = new Shelf(store, 'parties', z.object({ name: z.string() }));
  const path = (id: string) => join(store.folder, 'parties', `${id}.json`);
  const notices = () => store.notices.map(speaker('en'));
  return { store, shelf, path, notices };
}

describe('a shelf', () => {
  test('gives back what was put on it, in a file with a format', async () => {
    const { shelf, path } = await parties();
    const { id, created } = shelf.create({ name: 'Żmije' });
    shelf.put(id, { name: 'Wölfe' });
    expect(shelf.list()).toMatchObject([{ id, created, data: { name: 'Wölfe' } }]);
    expect(JSON.parse(fs.readFileSync(path(id), 'utf8')).format).toBe(1);
  });

  test('keeps what is removed in the trash, and restores it without replacing a namesake', async () => {
    const { shelf } = await parties();
    shelf.put('ours', { name: 'first' });
    shelf.remove('ours');
    expect([shelf.list(), shelf.trashed().map(({ id }) => id)]).toEqual([[], ['ours']]);
    shelf.put('ours', { name: 'second' });
    expect(shelf.restore('ours').data.name).toBe('first');
    expect(shelf.get('ours').data.name).toBe('second');
    expect(shelf.trashed()).toEqual([]);
  });

  test.each(['../settings/access', '..', 'a/b', 'a\\b', '', 'A', 'a.json'])('has nothing called “%s”', async (id) => {
    const { shelf } = await parties();
    expect(shelf.find(id)).toBeUndefined();
    expect(() => shelf.get(id)).toThrow('not here');
    expect(() => shelf.put(id, { name: 'x' })).toThrow('not here');
  });

  test.each(['', '{"format":1,"crea', '\0\0\0', 'null', '{"format":1,"created":"","updated":"","data":{"name":3}}'])(
    'sets a file holding %j aside unchanged, says so, and lists the others',
    async (content) => {
      const { store, shelf, path, notices } = await parties();
      shelf.put('sound', { name: 'sound' });
      fs.writeFileSync(path('broken'), content);
      expect(shelf.list().map(({ id }) => id)).toEqual(['sound']);
      const [aside = ''] = fs.readdirSync(join(store.folder, 'damaged'));
      expect(fs.readFileSync(join(store.folder, 'damaged', aside), 'utf8')).toBe(content);
      expect(notices()).toEqual([expect.stringContaining(aside)]);
    },
  );

  test('sets a damaged file aside before writing under its name', async () => {
    const { store, shelf, path } = await parties();
    shelf.put('ours', { name: 'first' });
    fs.writeFileSync(path('ours'), 'precious scraps');
    shelf.put('ours', { name: 'second' });
    expect(fs.readdirSync(join(store.folder, 'damaged'))).toHaveLength(1);
  });

  test('reads a file that an editor saved with a byte-order mark and Windows line ends', async () => {
    const { shelf, path } = await parties();
    shelf.put('ours', { name: 'first' });
    fs.writeFileSync(path('ours'), `\ufeff${fs.readFileSync(path('ours'), 'utf8').replaceAll('\n', '\r\n')}`);
    expect(shelf.get('ours').data.name).toBe('first');
  });

  test('leaves a file from a newer version where it is, and never writes over it', async () => {
    const { shelf, path, notices } = await parties();
    shelf.put('sound', { name: 'sound' });
    fs.writeFileSync(path('future'), '{"format":2}');
    expect(shelf.list()).toHaveLength(1);
    expect(notices()).toEqual([expect.stringContaining('newer version')]);
    expect(() => shelf.put('future', { name: 'x' })).toThrow('newer version');
    expect(fs.readFileSync(path('future'), 'utf8')).toBe('{"format":2}');
  });

  test.each([
    ['writeFileSync', 'ENOSPC', 'disk is full'],
    ['fsyncSync', 'EIO', 'EIO'],
    ['renameSync', 'EROFS', 'read-only'],
  ] as const)('keeps the old document when %s fails with %s', async (call, code, message) => {
    const { store, shelf } = await parties();
    shelf.put('ours', { name: 'first' });
    failOnce(call, code);
    expect(() => shelf.put('ours', { name: 'second' })).toThrow(message);
    expect(shelf.get('ours').data.name).toBe('first');
    expect(fs.readdirSync(join(store.folder, 'parties'))).toEqual(['ours.json']);
  });
});
