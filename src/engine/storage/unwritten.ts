import { omit } from 'es-toolkit';
import * as z from 'zod';
import type { GameRecord } from '../core/record';
import type { Progress, SaveHead } from './database';
import { storedValue } from './stored-value';

/** A game whose page closed before its last moves were stored. */
export interface Unwritten {
  readonly record: GameRecord;
  readonly progress: Progress;
  /** The `updatedAt` of the write that was under way, which may or may not have finished. */
  readonly writingAt?: string;
}

// The rest of a record is checked when it is opened.
const requiredFields = z.object({ record: z.object({ id: z.string(), moves: z.array(z.unknown()) }) });
const entry = z.custom<Unwritten>((value) => requiredFields.safeParse(value).success);

/** A closing page cannot wait for IndexedDB, but localStorage is written at once. */
export const unwritten = storedValue(
  'unwritten-saves',
  z.object({ byId: z.record(z.string(), entry).default({}) }),
);

export function keepUnwritten(save: Unwritten): void {
  unwritten.update(({ byId }) => ({ byId: { ...byId, [save.record.id]: save } }));
}

export function forgetUnwritten(id: string): void {
  unwritten.update(({ byId }) => ({ byId: omit(byId, [id]) }));
}

/** What is left to write, given the stored save. If another tab has played on, it is a game of its own. */
export function recordToRecover(
  { record, writingAt }: Unwritten,
  stored: SaveHead | undefined,
  forkId: string,
): GameRecord | null {
  if (!stored || stored.revision === record.revision) return record;
  if (stored.hash === record.hash && stored.moveCount === record.moves.length) return null;
  if (stored.updatedAt === writingAt) return { ...record, revision: stored.revision };
  return { ...record, id: forkId, revision: 0 };
}
