import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { say } from './text.ts';

// All writing is synchronous: a sync takes well under a millisecond, and commands then cannot overtake each other.

/** The disk would not do it, and nothing was changed. */
export class DiskRefusal extends Refusal {}

export class MissingRefusal extends Refusal {
  constructor() {
    super(say('missing'));
  }
}

const reasons: Record<string, 'full' | 'readOnly' | 'notFolder'> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EROFS: 'readOnly',
  EACCES: 'readOnly',
  EPERM: 'readOnly',
  ENOTDIR: 'notFolder',
  EEXIST: 'notFolder',
};

/** Runs `action`, and words any failure of the disk. */
export function onDisk<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw error;
    throw new DiskRefusal(say(reasons[code] ?? 'failed', { path, code }));
  }
}

/** Lower case only, since some disks ignore case. */
export function newId(bytes = 6): string {
  return randomBytes(bytes).toString('hex');
}

/** An id becomes a file's name, so anything else names nothing. */
export function checkId(id: string): string {
  if (!isId(id)) throw new MissingRefusal();
  return id;
}

export function isId(id: string): boolean {
  return /^[a-z0-9][a-z0-9-]{0,63}$/.test(id);
}

export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? onDisk(folder, () => fs.readdirSync(folder)) : [];
}

export function readIfThere(path: string): Buffer | undefined {
  return fs.existsSync(path) ? onDisk(path, () => fs.readFileSync(path)) : undefined;
}

export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  onDisk(folder, () => fs.mkdirSync(folder, { recursive: true, mode: 0o700 }));
  syncFolder(dirname(folder));
}

/** After a power cut the file is either as it was or all new. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  const draft = `${path}.part`;
  onDisk(path, () => {
    try {
      withFile(draft, 'w', (file) => {
        fs.writeFileSync(file, content);
        fs.fsyncSync(file);
      });
      fs.renameSync(draft, path);
    } catch (error) {
      if (fs.existsSync(draft)) fs.rmSync(draft);
      throw error;
    }
  });
  syncFolder(dirname(path));
}

/** Writes `bytes` in place of whatever follows the first `length` bytes, and returns once they are on the disk. */
export function writeAfter(path: string, length: number, bytes: Uint8Array): void {
  onDisk(path, () =>
    withFile(path, 'r+', (file) => {
      if (fs.fstatSync(file).size > length) fs.ftruncateSync(file, length);
      try {
        let done = 0;
        while (done < bytes.length) done += fs.writeSync(file, bytes, done, bytes.length - done, length + done);
        fs.fdatasyncSync(file);
      } catch (error) {
        // What was refused must not turn up after a restart.
        fs.ftruncateSync(file, length);
        throw error;
      }
    }),
  );
}

export function move(from: string, to: string): void {
  makeFolder(dirname(to));
  onDisk(from, () => fs.renameSync(from, to));
  syncFolder(dirname(to));
}

function withFile(path: string, flags: string, action: (file: number) => void): void {
  const file = fs.openSync(path, flags, 0o600);
  try {
    action(file);
  } finally {
    fs.closeSync(file);
  }
}

function syncFolder(folder: string): void {
  try {
    withFile(folder, 'r', fs.fsyncSync);
  } catch {
    // Windows and some network disks cannot sync a folder.
  }
}
