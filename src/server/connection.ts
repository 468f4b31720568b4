import { WebSocket } from 'ws';
import * as z from 'zod';
import { speaker } from '../engine/speak.ts';
import { type Language, languages, type Words } from '../engine/words.ts';
import { commandSchema, replySchema } from '../fight/commands.ts';
import type { FightView } from '../fight/view-types.ts';
import type { Holder } from './access.ts';
import { sizeRefusal } from './api.ts';
import { deltaOf } from './delta.ts';
import { limits } from './guards.ts';
import type { ClientMessage, Dismissal, Outlook, ServerMessage } from './protocol.ts';

export const requestId = z.string().min(1).max(64);
const short = z.string().max(100);

const outlook = z.strictObject({
  language: z.enum(languages),
  log: z.int().min(1).max(100_000),
  as: z.array(short).max(500).optional(),
  lean: z.literal([true, false, 'preselected']).optional(),
});

export const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: short, fight: short.optional(), outlook }),
  z.strictObject({ type: z.literal('outlook'), outlook }),
  z.strictObject({ type: z.literal('ping') }),
  z.strictObject({ type: z.literal('command'), id: requestId, fight: short, command: commandSchema }),
  z.strictObject({ type: z.literal('detail'), id: requestId, handle: short }),
  z.strictObject({ type: z.literal('question'), id: requestId, key: replySchema.shape.question }),
  z.strictObject({ type: z.literal('preview'), id: requestId, reply: replySchema }),
]);

const messageTooBig = 1009;
const policyViolation = 1008;

/** One page's socket, and what it was last told. */
export class Connection extends WebSocket {
  /** Its own address, and the one of ours that it called. */
  address = '';
  via = '';
  /** Undefined until it has shown a token. */
  holder: Holder | undefined;
  token = '';
  /** The GM's choice. The others see the fight that he shows them. */
  fight: string | undefined;
  outlook: Outlook = { language: 'en', log: 1 };
  /** It answered the last ping. */
  alive = true;
  /** Messages refused for their rate since the last that was not. */
  strikes = 0;
  #update = 0;
  #view = '';
  #lean: FightView | undefined;
  #phones = '';

  get language(): Language {
    return this.outlook.language;
  }

  get sizeLimit(): number {
    return this.holder?.role === 'gm' ? limits.gmMessage : limits.phoneMessage;
  }

  tell(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  /** `fields` are those of a `view` message, as JSON. Sending the same again would tell that a secret has changed. */
  tellView(fields: string, written: () => void): void {
    if (fields === this.#view) return;
    this.#view = fields;
    this.#lean = undefined;
    this.send(`{"type":"view","update":${++this.#update},${fields.slice(1)}`, written);
  }

  /** For the GM, whose connection keeps to one fight. After the first view, only what has changed is sent. */
  tellLean(fight: string, replay: boolean, view: FightView): void {
    const before = this.#lean;
    this.#lean = view;
    this.#view = '';
    const delta = before && deltaOf(before, view);
    if (!before) this.tell({ type: 'view', update: ++this.#update, fight, replay, view });
    else if (delta) this.tell({ type: 'change', update: ++this.#update, delta });
  }

  tellPhones(message: string): void {
    if (message !== this.#phones) this.send(message);
    this.#phones = message;
  }

  refuse(words: Words, id?: string): void {
    this.tell({ type: 'refused', id, reason: speaker(this.language)(words) });
  }

  /** The page will try again. */
  drop(words: Words): void {
    this.refuse(words);
    this.#hangUp();
  }

  /** The page will not. */
  dismiss(why: Dismissal, words: Words): void {
    this.tell({ type: 'dismissed', why, reason: speaker(this.language)(words) });
    this.#hangUp();
  }

  /** The library ends a socket whose message is too large to hold; this adds the reason. */
  override close(code?: number, data?: string | Buffer): void {
    if (code === messageTooBig) this.refuse(sizeRefusal(this.sizeLimit).words);
    super.close(code, data);
  }

  #hangUp(): void {
    this.close(policyViolation);
    // Reading no more costs nothing, however much is still being sent.
    this.pause();
    setTimeout(() => this.terminate(), 500).unref();
  }
}
