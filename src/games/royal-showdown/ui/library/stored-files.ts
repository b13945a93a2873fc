import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase } from 'idb';
import { newId } from '../../../../engine/match/new-record';
import { reportFailedWrite } from '../../../../engine/storage/problems';

export interface FileHead {
  readonly id: string;
  readonly name: string;
  readonly games: number;
  readonly length: number;
  readonly importedAt: number;
  /** The encoding that was assumed for a file that is not Unicode. Its bytes are then kept too. */
  readonly encoding?: string;
}

export interface StoredFile {
  readonly head: FileHead;
  /** As it came, so that a later and better reader gets the whole of it. */
  readonly text: string;
}

/** A file that is not Unicode, as it was before it was decoded. */
export interface Encoded {
  readonly bytes: Uint8Array;
  readonly encoding: string;
}

interface Layout extends DBSchema {
  heads: { key: string; value: FileHead };
  texts: { key: string; value: string | Uint8Array };
}

/** What storage refused, which lasts until the tab is closed. */
const inMemory = new Map<string, StoredFile & { readonly bytes?: Uint8Array }>();

function bytesKey(id: string): string {
  return `${id}:bytes`;
}

async function withDatabase<Value>(work: (database: IDBPDatabase<Layout>) => Promise<Value>): Promise<Value> {
  const database = await openDB<Layout>('pentacade-chess-library', 1, {
    upgrade(created) {
      created.createObjectStore('heads', { keyPath: 'id' });
      created.createObjectStore('texts');
    },
  });
  return work(database).finally(() => database.close());
}

/** The latest first. */
export async function listFiles(): Promise<FileHead[]> {
  const stored = await withDatabase((database) => database.getAll('heads')).catch(() => []);
  return [...stored, ...Array.from(inMemory.values(), ({ head }) => head)].sort(
    (a, b) => b.importedAt - a.importedAt,
  );
}

export async function loadFile(id: string): Promise<StoredFile | undefined> {
  const stored = await withDatabase(async (database) => {
    const [head, text] = await Promise.all([database.get('heads', id), database.get('texts', id)]);
    return head && typeof text === 'string' ? { head, text } : undefined;
  }).catch(() => undefined);
  return stored ?? inMemory.get(id);
}

export async function loadBytes(id: string): Promise<Uint8Array | undefined> {
  const stored = await withDatabase((database) => database.get('texts', bytesKey(id))).catch(() => undefined);
  return typeof stored === 'object' ? stored : inMemory.get(id)?.bytes;
}

/** Keeps an imported text. The same text again is the same file. */
export async function storeFile(
  name: string,
  text: string,
  games: number,
  encoded?: Encoded,
): Promise<FileHead> {
  for (const head of await listFiles()) {
    if (head.length === text.length && (await loadFile(head.id))?.text === text) return head;
  }
  const head = {
    id: newId(),
    name,
    games,
    length: text.length,
    importedAt: Date.now(),
    encoding: encoded?.encoding,
  };
  await withDatabase((database) => {
    const writing = database.transaction(['heads', 'texts'], 'readwrite');
    return Promise.all([
      writing.objectStore('heads').put(head),
      writing.objectStore('texts').put(text, head.id),
      encoded && writing.objectStore('texts').put(encoded.bytes, bytesKey(head.id)),
      writing.done,
    ]);
  }).catch((error: unknown) => {
    inMemory.set(head.id, { head, text, bytes: encoded?.bytes });
    reportFailedWrite(error);
  });
  return head;
}

export async function removeFile(id: string): Promise<void> {
  if (inMemory.delete(id)) return;
  await withDatabase((database) => {
    const removing = database.transaction(['heads', 'texts'], 'readwrite');
    return Promise.all([
      removing.objectStore('heads').delete(id),
      removing.objectStore('texts').delete(id),
      removing.objectStore('texts').delete(bytesKey(id)),
      removing.done,
    ]);
  }).catch(reportFailedWrite);
}
