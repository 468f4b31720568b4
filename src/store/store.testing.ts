import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { Store } from './store.ts';

/** It is deleted when the test ends. */
export function tempFolder(): string {
  const folder = fs.mkdtempSync(join(tmpdir(), 'affray-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openStore(folder = tempFolder()): Promise<Store> {
  const store = await Store.open(folder);
  onTestFinished(store.close);
  return store;
}

type DiskCall = 'openSync' | 'writeSync' | 'writeFileSync' | 'fsyncSync' | 'fdatasyncSync' | 'renameSync' | 'mkdirSync';

/** The next such call fails as the system would make it. Permissions cannot do that for a test run as root. */
export function failOnce(call: DiskCall, code: string): void {
  const spy = vi.spyOn(fs, call).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code, syscall: call });
  });
  onTestFinished(() => spy.mockRestore());
}
