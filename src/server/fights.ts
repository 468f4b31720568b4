import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import * as z from 'zod';
import type { Encounter } from '../encounter/read.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Language } from '../engine/words.ts';
import type { Command, Seat } from '../fight/commands.ts';
import { Fight } from '../fight/fight.ts';
import { keepLatest } from '../fight/latest.ts';
import { isId, MissingRefusal, newId } from '../store/disk.ts';
import { FightFolders } from '../store/fight-folders.ts';
import { createdOf, fightFormat, fightOf, isDamage, recordsOf, SavedFight } from '../store/saved-fight.ts';
import { newerFormat, type Store } from '../store/store.ts';
import { pictureType } from './pictures.ts';
import type { FightSummary } from './protocol.ts';
import { say } from './text.ts';

const keptOpen = 12;
const keptReplays = 20;

const exported = z.object({
  format: z.literal(fightFormat),
  kind: z.literal('fight'),
  journal: z.array(z.unknown()),
  /** In base 64, by id. */
  pictures: z.record(z.string().refine(isId), z.string()),
});

export type ExportedFight = z.infer<typeof exported>;

const noted = z.object({
  title: z.string(),
  system: z.string(),
  party: z.string().optional(),
  round: z.number(),
  ended: z.boolean(),
  sides: z.array(z.object({ name: z.string(), players: z.boolean(), fighters: z.number() })),
  created: z.string(),
});

export function partyIdOf(fight: Fight): string | undefined {
  const { party } = fight.header.file;
  return typeof party === 'string' ? party : undefined;
}

/** All the GM's fights. It emits `change` with a fight's id once the change is on disk. */
export class Fights extends EventEmitter<{ change: [id: string] }> {
  readonly #store: Store;
  readonly #systems: readonly Ruleset[];
  readonly #table: FightFolders;
  readonly #trash: FightFolders;
  readonly #open = new Map<string, SavedFight>();
  readonly #replays = new Map<string, Fight>();

  constructor(store: Store, systems: readonly Ruleset[]) {
    super();
    this.#store = store;
    this.#systems = systems;
    this.#table = new FightFolders(store, 'table');
    this.#trash = new FightFolders(store, 'trash');
  }

  /** The one played last comes first. */
  list(): FightSummary[] {
    return this.#summaries(this.#table);
  }

  trashed(): FightSummary[] {
    return this.#summaries(this.#trash);
  }

  summary(id: string): FightSummary {
    return this.#summary(this.#table, id);
  }

  /** To read. Changes go through `apply`. */
  get(id: string): Fight {
    return this.#replays.get(id) ?? this.#saved(id).fight;
  }

  /** Undefined if it is gone or cannot be opened. */
  find(id: string): Fight | undefined {
    try {
      return this.get(id);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  create(encounter: Encounter, language: Language): FightSummary {
    return this.#add(Fight.start(encounter, { seed: randomInt(2 ** 48 - 1), salt: randomInt(2 ** 48 - 1), language }));
  }

  /** Returns once the command is on disk. An id that was applied before changes nothing. */
  apply(id: string, seat: Seat, command: Command, commandId: string): void {
    const replay = this.#replays.get(id);
    if (replay) {
      if (command.type !== 'undo' && command.type !== 'redo') throw new Refusal(say('replayOnly'));
      const entry = replay.prepare(seat, command, commandId);
      if (entry === null) return;
      replay.commit(entry);
    } else if (!this.#saved(id).apply(seat, command, commandId)) return;
    this.emit('change', id);
  }

  rename(id: string, title: string): FightSummary {
    this.#saved(id).rename(title);
    this.emit('change', id);
    return this.summary(id);
  }

  duplicate(id: string, title: string): FightSummary {
    const { fight } = this.#saved(id);
    return this.#add(Fight.open(this.#systems, { ...fight.header, title }, fight.journal()), this.#pictures(id));
  }

  /** Moves it to the trash. */
  remove(id: string): void {
    this.#table.moveTo(this.#trash, id);
    this.#open.delete(id);
    this.emit('change', id);
  }

  restore(id: string): FightSummary {
    this.#trash.moveTo(this.#table, id);
    this.emit('change', id);
    return this.summary(id);
  }

  export(id: string): ExportedFight {
    const pictures = this.#pictures(id).map(([picture, bytes]) => [picture, bytes.toString('base64')]);
    const { fight, created } = this.#saved(id);
    const journal = recordsOf(fight, created);
    return { format: fightFormat, kind: 'fight', journal, pictures: Object.fromEntries(pictures) };
  }

  /** It replaces no fight: it gets `wantedId` only if that is free. */
  import(data: unknown, wantedId = ''): FightSummary {
    const newer = newerFormat(say('theFile'), data, fightFormat);
    if (newer) throw new Refusal(newer);
    let fight: Fight;
    let file: ExportedFight;
    try {
      file = exported.parse(data);
      fight = fightOf(this.#systems, file.journal);
    } catch (error) {
      throw isDamage(error) ? new Refusal(say('notFight')) : error;
    }
    const pictures = Object.entries(file.pictures).map(([id, text]): Picture => [id, Buffer.from(text, 'base64')]);
    for (const [, bytes] of pictures) pictureType(bytes);
    const free = isId(wantedId) && !this.#table.has(wantedId) && !this.#trash.has(wantedId);
    return this.#add(fight, pictures, free ? wantedId : newId(), createdOf(file.journal));
  }

  /** A fight that lives in memory alone, and takes only undo and redo. */
  addReplay(fight: Fight): string {
    const id = `replay-${newId()}`;
    keepLatest(this.#replays, id, fight, keptReplays);
    return id;
  }

  isReplay(id: string): boolean {
    return this.#replays.has(id);
  }

  /** The id that comes back cannot be guessed, so knowing it is leave to see the picture. */
  addPicture(id: string, bytes: Buffer): string {
    this.#saved(id);
    pictureType(bytes);
    const picture = newId(16);
    this.#table.writePicture(id, picture, bytes);
    return picture;
  }

  picture(id: string, picture: string): Buffer {
    return this.#table.readPicture(id, picture);
  }

  #pictures(id: string): Picture[] {
    return this.#table.pictures(id).map((picture) => [picture, this.picture(id, picture)]);
  }

  #add(fight: Fight, pictures: readonly Picture[] = [], id = newId(), created?: string): FightSummary {
    // A folder without a journal is no fight, so one that is listed has all its pictures.
    for (const [picture, bytes] of pictures) this.#table.writePicture(id, picture, bytes);
    keepLatest(this.#open, id, SavedFight.create(this.#table.journal(id), fight, created), keptOpen);
    return this.summary(id);
  }

  #saved(id: string): SavedFight {
    if (!this.#open.has(id) && !this.#table.has(id)) throw new MissingRefusal();
    const saved = this.#open.get(id) ?? SavedFight.open(this.#store, this.#systems, this.#table.journal(id));
    keepLatest(this.#open, id, saved, keptOpen);
    return saved;
  }

  #summaries(folders: FightFolders): FightSummary[] {
    const summaries = this.#store.readable(folders.ids(), (id) => this.#summary(folders, id));
    return summaries.sort((a, b) => b.updated.localeCompare(a.updated));
  }

  #summary(folders: FightFolders, id: string): FightSummary {
    let note = noted.safeParse(folders.has(id) && folders.readNote(id)).data;
    if (!note) {
      const live = folders === this.#table;
      note = noteOn(live ? this.#saved(id) : SavedFight.open(this.#store, this.#systems, folders.journal(id)));
      folders.writeNote(id, note);
    }
    return { id, ...note, updated: folders.stat(id).mtime.toISOString() };
  }
}

type Picture = [id: string, bytes: Buffer];

function noteOn({ fight, created }: SavedFight): z.infer<typeof noted> {
  const { round, scene, fighters } = fight.state;
  const sides = scene.sides.map(({ name, players }, index) => ({
    name,
    players,
    fighters: fighters.filter(({ side, status }) => side === index && status !== 'removed').length,
  }));
  const { title } = fight;
  return { title, system: fight.ruleset.id, party: partyIdOf(fight), round, ended: fight.ended, sides, created };
}
