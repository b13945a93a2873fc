import type { GameRecord } from '../core/record';
import { movesOf } from './database';
import type { Database, SaveHead } from './database';

export interface SaveChange {
  readonly head: SaveHead;
  /** The end of the log, from the last stored entry or earlier. All of it, for a replacement. */
  readonly lastMoves: GameRecord['moves'];
}

export type WriteMode = 'append' | 'replace';

/** Stores the revision after `head.revision` in one transaction, unless the stored save has moved on. */
export async function writeSave(
  database: Database,
  { head, lastMoves }: SaveChange,
  mode: WriteMode,
): Promise<'stored' | 'conflict'> {
  const transaction = database.transaction(['heads', 'moves'], 'readwrite');
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    const stored = await transaction.objectStore('heads').get(head.id);
    if (stored && stored.revision !== head.revision) return 'conflict';
    if (mode === 'replace') requests.push(transaction.objectStore('moves').delete(movesOf(head.id)));
    const from = mode === 'replace' ? 0 : Math.max(0, (stored?.moveCount ?? 0) - 1);
    const firstGiven = head.moveCount - lastMoves.length;
    if (firstGiven > from) throw new Error('The stored log stops short of these moves');
    for (const [offset, entry] of lastMoves.slice(from - firstGiven).entries()) {
      requests.push(transaction.objectStore('moves').put(entry, [head.id, from + offset]));
    }
    requests.push(transaction.objectStore('heads').put({ ...head, revision: head.revision + 1 }));
  } catch (error) {
    // Abort, so that a save is never stored in part.
    void Promise.allSettled(requests);
    transaction.abort();
    throw error;
  }
  // A full disk is reported by the transaction, while its requests say only that it aborted.
  const failure = (await Promise.allSettled(requests)).find((outcome) => outcome.status === 'rejected');
  if (failure) throw transaction.error ?? failure.reason;
  return 'stored';
}
