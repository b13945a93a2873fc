import { InputError } from '../../../../engine/core/errors';
import { clip, MAX_TITLE_LENGTH } from '../../../../engine/core/limits';
import { isUnicode } from '../../../../engine/storage/decode-text';
import { textOfFile } from '../../formats/file-text';
import { checkPgnSize, plainText } from '../../formats/plain-text';
import { NO_GAME, readGame } from '../../formats/read-game';
import { scanGames } from '../../formats/scan';
import { searchable } from '../../formats/search';
import type { SearchableGame } from '../../formats/search';
import { places } from '../places';
import { gameTitle } from './describe';
import { loadFile, storeFile } from './stored-files';
import type { Encoded, FileHead } from './stored-files';

/** How long the scan may hold the page before it lets it draw and listen. */
const SLICE_MS = 12;

export interface Collection {
  readonly head: FileHead;
  readonly games: readonly SearchableGame[];
}

export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (fraction: number) => void;
}

/** Going from a list to a game and back should not scan the file again. */
let lastOpened: Collection | null = null;

// A timer would be held back by milliseconds each time, and by seconds in a hidden tab.
function yieldToPage(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}

async function listGames(raw: string, { signal, onProgress }: Job): Promise<SearchableGame[]> {
  await yieldToPage();
  const text = plainText(raw);
  const games: SearchableGame[] = [];
  let sliceStart = performance.now();
  for (const game of scanGames(text)) {
    games.push(searchable(game));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    onProgress(game.end / text.length);
    await yieldToPage();
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  return games;
}

export function openedCollection(id: string): Collection | null {
  return lastOpened?.head.id === id ? lastOpened : null;
}

export function forgetCollection(): void {
  lastOpened = null;
}

/** Null if no such file is kept in this browser. */
export async function openCollection(id: string, job: Job): Promise<Collection | null> {
  const file = await loadFile(id);
  if (!file) return null;
  lastOpened = { head: file.head, games: await listGames(file.text, job) };
  return lastOpened;
}

async function textOf(source: File | string, chosen?: string): Promise<{ text: string; encoded?: Encoded }> {
  checkPgnSize(typeof source === 'string' ? source.length : source.size);
  if (typeof source === 'string') return { text: source };
  const bytes = new Uint8Array(await source.arrayBuffer());
  const { text, encoding } = await textOfFile(bytes, chosen);
  return isUnicode(encoding) && !chosen ? { text } : { text, encoded: { bytes, encoding } };
}

/** Keeps a file or pasted text, and returns the page that shows it. Throws an InputError if nothing in it can be shown. */
export async function importGames(source: File | string, job: Job, encoding?: string): Promise<string> {
  const { text, encoded } = await textOf(source, encoding);
  const games = await listGames(text, job);
  const [first] = games;
  if (!first) throw new InputError(NO_GAME);
  if (games.length === 1) {
    const { tree, problems, isWhole } = readGame(first);
    if (!isWhole && (tree?.nodes.length ?? 0) <= 1) throw new InputError(problems.join(' '));
  }

  const pastedName = games.length === 1 ? gameTitle(first.tags) : 'Pasted games';
  const name = clip(typeof source === 'string' ? pastedName : source.name, MAX_TITLE_LENGTH);
  job.signal.throwIfAborted();
  lastOpened = { head: await storeFile(name, text, games.length, encoded), games };
  return placeOf(lastOpened.head);
}

/** A file of one game has no list. */
export function placeOf({ id, games }: FileHead): string {
  return games === 1 ? places.game(id, 1) : places.file(id);
}
