import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { Refusal } from '../engine/refusal.ts';
import type { Runner } from './runner.ts';
import type { Setup } from './setup.ts';
import type { Batch } from './tally.ts';
import type { Outcome, Task } from './worker.ts';

/** How long a stopped batch may take to end by itself, in milliseconds. A new worker starts cold, so it is worth a wait. */
const grace = 200;

/** Worker threads that play the built-in games. They start loading at once. */
export class Pool implements Runner {
  readonly lanes: number;
  private readonly threads: Tinypool;
  private readonly written = new WeakMap<Setup, string>();
  private readonly pending = new Set<AbortController>();

  constructor(workers = availableParallelism(), file = new URL('../lab/worker.js', import.meta.url)) {
    this.lanes = workers;
    this.threads = new Tinypool({ filename: file.href, minThreads: workers, maxThreads: workers });
    // A worker that fails while it holds no task, as when it cannot load, would end the process and leave tasks waiting.
    this.threads.on('error', (error) => {
      for (const task of this.pending) task.abort(error);
    });
  }

  async play(
    setup: Setup,
    seed: number,
    first: number,
    count: number,
    signal?: AbortSignal,
  ): Promise<Batch | undefined> {
    const state = this.written.get(setup) ?? JSON.stringify(setup.state);
    this.written.set(setup, state);
    const task: Task = { system: setup.ruleset.id, state, seed, first, count };
    // One huge fight can outlast any slice, and only ending its thread stops it.
    const cutOff = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      timer = setTimeout(() => cutOff.abort(), grace);
    };
    signal?.addEventListener('abort', stop);
    this.pending.add(cutOff);
    try {
      const outcome: Outcome = await this.threads.run(task, { signal: cutOff.signal });
      if ('refusal' in outcome) throw new Refusal(outcome.refusal);
      return outcome;
    } catch (error) {
      if (signal?.aborted) return undefined;
      throw cutOff.signal.reason ?? error;
    } finally {
      this.pending.delete(cutOff);
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}
