import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lockFolder } from './lock.ts';
import { failOnce, tempFolder } from './store.testing.ts';

describe('the lock on a data folder', () => {
  test('keeps a second server out by name, until the first lets go', async () => {
    const folder = tempFolder();
    const release = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow(`Another Affray (process ${process.pid}) is already using`);
    release();
    (await lockFolder(folder))();
    expect(fs.readdirSync(join(folder, 'locks'))).toEqual([]);
  });

  test('is never won by two who start together', async () => {
    const folder = tempFolder();
    const tries = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
    const won = tries.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    expect(won.length).toBeLessThanOrEqual(1);
    for (const release of won) release();
  });

  test('left by a power cut blocks nobody, though its process id is in use again or its file is empty', async () => {
    const folder = tempFolder();
    const claims = join(folder, 'locks');
    const release = await lockFolder(folder);
    const [name = ''] = fs.readdirSync(claims);
    const claim = fs.readFileSync(join(claims, name));
    release();
    fs.writeFileSync(join(claims, name), claim);
    fs.writeFileSync(join(claims, 'affray-0'), '');
    (await lockFolder(folder))();
    expect(fs.readdirSync(claims)).toEqual([]);
  });

  test('says so when the folder is read-only, or is a file', async () => {
    const folder = tempFolder();
    failOnce('mkdirSync', 'EROFS');
    await expect(lockFolder(folder)).rejects.toThrow('read-only');
    fs.writeFileSync(join(folder, 'file'), '');
    await expect(lockFolder(join(folder, 'file'))).rejects.toThrow(/file stands where a folder|ENOENT/);
  });
});
