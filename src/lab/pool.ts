import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { Refusal } from '../engine/refusal.ts';
import type { Runner } from './runner.ts';
import type { Setup } from './setup.ts';
import type { Batch } from './tally.ts';
import type { Outcome, Recording, ReplayTask, Task } from './worker.ts';

/** How long a stopped task may take to end by itself, in milliseconds. A new worker starts cold, so it is worth a wait. */
const grace = 200;

/** Worker threads that play the built-in games. They start loading at once. */
export class Pool implements Runner {
  readonly lanes: number;
  private readonly threads: Tinypool;
  private readonly written = new WeakMap<Setup, string>();
  private readonly pending = new Set<AbortController>();

  constructor(workers = availableParallelism(), file = new URL('../lab/worker.js', import.meta.url)) {
    this.lanes = workers;
    this.threads = new Tinypool({ filename: file.href, name: 'play', minThreads: workers, maxThreads: workers });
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
    try {
      return await this.run<Batch>('play', { system: setup.ruleset.id, state, seed, first, count }, signal);
    } catch (error) {
      if (signal?.aborted) return undefined;
      throw error;
    }
  }

  /** Use a pool of its own for this: a worker that has seen the live table simulates several times slower. */
  record(task: ReplayTask, signal?: AbortSignal): Promise<Recording> {
    return this.run('record', task, signal);
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }

  private async run<Result>(name: 'play' | 'record', task: Task | ReplayTask, signal?: AbortSignal): Promise<Result> {
    // One huge fight can outlast any slice, and only ending its thread stops it.
    const cutOff = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      timer = setTimeout(() => cutOff.abort(), grace);
    };
    signal?.addEventListener('abort', stop);
    this.pending.add(cutOff);
    try {
      const outcome: Outcome<Result> = await this.threads.run(task, { name, signal: cutOff.signal });
      if ('refusal' in outcome) throw new Refusal(outcome.refusal);
      return outcome.result;
    } catch (error) {
      throw cutOff.signal.reason ?? error;
    } finally {
      this.pending.delete(cutOff);
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }
}
