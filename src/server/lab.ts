import { stream } from 'hono/streaming';
import * as z from 'zod';
import { buildEncounter, type Encounter } from '../encounter/read.ts';
import { Fight } from '../fight/fight.ts';
import { oddsOf } from '../lab/attack.ts';
import { type Balance, balance } from '../lab/balance.ts';
import { groupsOf } from '../lab/cast.ts';
import { type Comparison, compare } from '../lab/compare.ts';
import { defaults, mostFights } from '../lab/limits.ts';
import { Pool } from '../lab/pool.ts';
import type { Report } from '../lab/report.ts';
import type { RunOptions } from '../lab/runner.ts';
import { partyOf } from '../lab/setup.ts';
import { simulate } from '../lab/simulate.ts';
import { type Api, type Call, createApi, readJson, type Services } from './api.ts';
import type { LabMessage, LabOutline } from './lab-protocol.ts';

const name = z.string().max(200);
const seed = z.int().min(0).optional();
const run = z.strictObject({ fights: z.int().min(1).max(mostFights).optional(), seed });
const ofFile = z.strictObject({ file: z.unknown() });
const runOfFile = run.extend(ofFile.shape);

/** The least time between two partial results, in milliseconds. */
const pace = 150;

/** Answers with a line of JSON for each partial result. Hanging up stops the work. */
function streamed<Result>(
  c: Call,
  stop: AbortController,
  work: (options: RunOptions<Result>) => Promise<Result>,
): Response {
  c.header('Content-Type', 'application/x-ndjson; charset=utf-8');
  return stream(c, async (out) => {
    const send = (message: LabMessage<Result>): Promise<unknown> => out.write(`${JSON.stringify(message)}\n`);
    let next = 0;
    const onProgress = (done: number, sofar: () => Result): void => {
      if (performance.now() < next) return;
      // A slow reader gets fewer results, not a queue of stale ones.
      next = Infinity;
      void send({ type: 'progress', done, result: sofar() }).then(() => {
        next = performance.now() + pace;
      });
    };
    out.onAbort(() => stop.abort());
    try {
      await send({ type: 'done', result: await work({ language: c.var.language, signal: stop.signal, onProgress }) });
    } catch (error) {
      if (!stop.signal.aborted) await send({ type: 'failed', error: c.var.explain(error) });
    }
  });
}

function outlineOf(c: Call, encounter: Encounter): LabOutline {
  const { title, preset, ruleset, state } = encounter;
  const { speak } = c.var;
  return {
    title,
    preset,
    presets: ruleset.presets.map(({ id, name }) => ({ id, name: speak(name) })),
    party: partyOf(state),
    fighters: state.fighters.map(({ persona, side }) => ({ name: persona.name, side })),
    groups: groupsOf(encounter).map(({ name, side, fighters }) => ({ name, side, count: fighters.length })),
    marks: ruleset.attackMarks.map(({ id, name }) => ({ id, name: speak(name) })),
    unit: speak(ruleset.space.unit),
  };
}

/** Fights are played on workers, which start with the first request, so the table never waits for the lab. */
export function labRoutes({ systems, fights, onClose }: Services): Api {
  const api = createApi().basePath('/lab');
  const running = new Set<AbortController>();
  let pool: Pool | undefined;
  let recorder: Pool | undefined;
  onClose(async () => {
    for (const stop of running) stop.abort();
    await Promise.all([pool?.close(), recorder?.close()]);
  });

  const encounterOf = (c: Call, file: unknown): Encounter =>
    buildEncounter(file, systems, { language: c.var.language });

  function study<Result>(c: Call, work: (options: RunOptions<Result>) => Promise<Result>): Response {
    const stop = new AbortController();
    const gone = c.req.raw.signal;
    if (gone.aborted) stop.abort();
    gone.addEventListener('abort', () => stop.abort());
    return streamed<Result>(c, stop, (options) => {
      pool ??= new Pool();
      running.add(stop);
      return work({ ...options, runner: pool }).finally(() => running.delete(stop));
    });
  }

  api.post('/outline', async (c) => c.json(outlineOf(c, encounterOf(c, (await readJson(c, ofFile)).file))));

  api.post('/simulate', async (c) => {
    const { file, ...asked } = await readJson(c, runOfFile);
    const encounter = encounterOf(c, file);
    return study<Report>(c, (options) => simulate(encounter, { ...asked, ...options }));
  });

  api.post('/fights/:id', async (c) => {
    const asked = await readJson(c, run);
    const fight = fights.get(c.req.param('id'));
    return study<Report>(c, (options) => simulate(fight, { ...asked, ...options }));
  });

  api.post('/compare', async (c) => {
    const { file, ...asked } = await readJson(c, runOfFile.extend({ against: name.optional() }));
    const encounter = encounterOf(c, file);
    return study<Comparison>(c, (options) => compare(encounter, { ...asked, ...options }));
  });

  api.post('/balance', async (c) => {
    const { file, ...asked } = await readJson(c, runOfFile.extend({ vary: name, win: z.number().optional() }));
    const encounter = encounterOf(c, file);
    return study<Balance>(c, (options) => balance(encounter, { ...asked, ...options }));
  });

  api.post('/attack', async (c) => {
    const asked = await readJson(c, ofFile.extend({ attacker: name, target: name, range: name.optional() }));
    return c.json(oddsOf(encounterOf(c, asked.file), asked.attacker, asked.target, asked.range));
  });

  api.post('/replays', async (c) => {
    const asked = await readJson(c, ofFile.extend({ seed, fight: z.int().min(0).max(mostFights) }));
    const { file } = encounterOf(c, asked.file);
    recorder ??= new Pool(1);
    const task = { file, language: c.var.language, seed: asked.seed ?? defaults.seed, fight: asked.fight };
    const { header, journal } = await recorder.record(task, c.req.raw.signal);
    return c.json({ id: fights.addReplay(Fight.open(systems, header, journal)) });
  });

  return api;
}
