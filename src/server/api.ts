import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as z from 'zod';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Language, Speak, Words } from '../engine/words.ts';
import type { Store } from '../store/store.ts';
import type { Fights } from './fights.ts';
import { say } from './text.ts';

export const megabyte = 1024 * 1024;

/** What a file of routes is lent. */
export const longestTitle = 200;
export const titled = z.object({ title: z.string().trim().min(1).max(longestTitle) });

export interface Services {
  systems: readonly Ruleset[];
  store: Store;
  fights: Fights;
  /** Runs when the server stops. */
  onClose(action: () => void | Promise<void>): void;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: { language: Language; speak: Speak; explain(error: unknown): string };
}

export type Api = Hono<Env>;
export type Call = Context<Env>;

/** Routes below `/api`. They are the GM's alone, and a `Refusal` that they throw becomes an `ErrorBody`. */
export function createApi(): Api {
  return new Hono<Env>();
}

/** A refusal whose status is not 400. */
export class HttpRefusal extends Refusal {
  readonly status: ContentfulStatusCode;

  constructor(status: ContentfulStatusCode, words: Words) {
    super(words);
    this.status = status;
  }
}

export function sizeRefusal(limit: number): Refusal {
  return new HttpRefusal(
    413,
    say('tooLarge', { size: limit < megabyte ? `${limit / 1024} kB` : `${limit / megabyte} MB` }),
  );
}

export function bearerOf(call: Call): string {
  return call.req.header('authorization')?.replace(/^Bearer ?/i, '') ?? '';
}

/** The request's body, refused as soon as it passes the limit. */
export async function readBytes(call: Call, limit: number = 2 * megabyte): Promise<Buffer> {
  if (Number(call.req.header('content-length')) > limit) throw sizeRefusal(limit);
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of call.req.raw.body ?? []) {
    length += chunk.length;
    if (length > limit) throw sizeRefusal(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readJson<T>(call: Call, schema: z.ZodType<T>, limit?: number): Promise<T> {
  return checked(parseJson(await readBytes(call, limit)), schema);
}

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(say('notJson'));
  }
}

export function checked<T>(data: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  const field = path.join('.').slice(0, 100);
  throw new Refusal(field ? say('badField', { field }) : say('badRequest'));
}

/** Answers with a file to save. The name may be any user's text. */
export function attachment(call: Call, name: string, type: string, content: string): Response {
  const safe = [...name.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]+/gu, ' ').trim()].slice(-120).join('');
  const encoded = encodeURIComponent(safe).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return call.body(content, 200, {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
  });
}
