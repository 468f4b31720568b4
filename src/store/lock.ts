import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { makeFolder, namesIn, newId, onDisk } from './disk.ts';
import { say } from './text.ts';

// A claim is a file that names a pipe on which its owner listens. The system closes the pipe however the owner dies,
// so a stale claim is known at once, even when its process id has been given out again.

interface Claim {
  format: 1;
  pid: number;
  pipe: string;
}

/** Keeps other servers out of the folder until the returned function is called. */
export async function lockFolder(folder: string): Promise<() => void> {
  const claims = join(folder, 'locks');
  const name = `affray-${newId()}`;
  const path = join(claims, name);
  const pipe = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(pipeFolder(), name);
  makeFolder(claims);
  const beacon = createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(pipe), 'listening').catch((error) =>
    onDisk(pipe, () => {
      throw error;
    }),
  );
  const release = (): void => {
    beacon.close();
    discard(path);
  };

  try {
    // Each writes his own claim before reading the others', so two who start together cannot both miss the other.
    const own: Claim = { format: 1, pid: process.pid, pipe };
    onDisk(folder, () => fs.writeFileSync(path, JSON.stringify(own)));
    for (const other of namesIn(claims).filter((other) => other !== name)) {
      const claim = readClaim(join(claims, other));
      if (claim && (await answers(claim.pipe))) {
        throw new Refusal(say('locked', { path: folder, pid: String(claim.pid) }));
      }
      if (claim) discard(claim.pipe);
      discard(join(claims, other));
    }
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

/** A socket's path is cut off at about a hundred bytes. */
function pipeFolder(): string {
  return Buffer.byteLength(tmpdir()) < 80 ? tmpdir() : '/tmp';
}

function readClaim(path: string): Claim | undefined {
  try {
    const claim: Claim = JSON.parse(fs.readFileSync(path, 'utf8'));
    return /^affray-\w+$/.test(basename(path)) && claim.pipe.endsWith(basename(path)) ? claim : undefined;
  } catch {
    return undefined;
  }
}

function answers(pipe: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(pipe, () => {
      socket.destroy();
      resolve(true);
    });
    // Any other error means that someone is there, such as another user's server.
    socket.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code !== 'ENOENT' && code !== 'ECONNREFUSED'));
  });
}

function discard(path: string): void {
  try {
    fs.rmSync(path, { force: true });
  } catch {
    // A claim that stays behind is stale, and blocks nobody.
  }
}
