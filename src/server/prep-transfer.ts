import { isUtf8 } from 'node:buffer';
import { decodeText } from '../encounter/decode.ts';
import { sameData } from '../engine/entries.ts';
import { Refusal } from '../engine/refusal.ts';
import { kinds } from '../prep/documents.ts';
import { say } from '../prep/text.ts';
import {
  type FightParcel,
  isArchive,
  isFight,
  type Parcel,
  readArchive,
  readFile,
  writeArchive,
} from '../prep/transfer.ts';
import type { ImportReport } from '../prep/view-types.ts';
import { isId } from '../store/disk.ts';
import { type Api, attachment, createApi, megabyte, parseJson, readBytes, type Services } from './api.ts';
import type { Shelves } from './prep-shelves.ts';

const archiveLimit = 128 * megabyte;

type Item = ImportReport['items'][number];

/** Archives and fights may be far larger than a file that someone wrote, and are read exactly as they were written. */
function textOf(bytes: Buffer): string {
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : '';
  return isArchive(text) || isFight(text) ? text : decodeText(bytes);
}

/** Export and import. An import only adds: it never replaces or removes anything. */
export function transferRoutes({ systems, fights }: Services, shelves: Shelves): Api {
  const api = createApi();

  function* everything(): Generator<Parcel | FightParcel> {
    // Oldest first, so that the lists keep their order where this is imported.
    for (const kind of kinds) {
      for (const { id, data } of shelves.of(kind).list().reverse()) yield { kind, id, file: data } as Parcel;
    }
    for (const { id } of fights.list().reverse()) yield { kind: 'fights', id, file: fights.export(id) };
  }

  function addFight({ id, file }: FightParcel): Item {
    const here = id === undefined ? undefined : fights.find(id);
    if (id && here && sameData(fights.export(id), file))
      return { kind: 'fights', id, title: here.title, result: 'same' };
    const added = fights.import(file, id);
    return { kind: 'fights', id: added.id, title: added.title, result: 'added' };
  }

  function add(parcel: Parcel | FightParcel): Item {
    if (parcel.kind === 'fights') return addFight(parcel);
    const { kind, id } = parcel;
    const shelf = shelves.of(kind);
    // An archive holds encounters as they are stored; a single one came with its party written in.
    const file = id === undefined ? shelves.bare(parcel.file) : parcel.file;
    const here = id === undefined ? undefined : shelf.find(id);
    const isFree = id !== undefined && isId(id) && !here;
    const isSame = ({ data }: { data: unknown }): boolean => sameData(data, file);
    const same = here && isSame(here) ? here : isFree ? undefined : shelf.list().find(isSame);
    const kept = same ?? (isFree ? shelf.put(id, file) : shelf.create(file));
    return { kind, id: kept.id, title: file.title, result: same ? 'same' : 'added' };
  }

  api.get('/export', (c) => {
    const name = `affray-${new Date().toISOString().slice(0, 10)}.jsonl`;
    return attachment(c, name, 'application/jsonl', writeArchive(everything()));
  });

  api.post('/import', async (c) => {
    const { speak, language } = c.var;
    const text = textOf(await readBytes(c, archiveLimit));
    if (!isArchive(text)) {
      const parcel: Parcel | FightParcel = isFight(text)
        ? { kind: 'fights', file: parseJson(Buffer.from(text)) }
        : readFile(text, systems, language);
      return c.json<ImportReport>({ items: [add(parcel)] });
    }
    const items: Item[] = [];
    for (const { line, open } of readArchive(text, systems)) {
      try {
        items.push(add(open()));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        items.push({ title: speak(say('line', { line })), result: 'refused', reason: speak(error.words) });
      }
    }
    return c.json<ImportReport>({ items });
  });
  return api;
}
