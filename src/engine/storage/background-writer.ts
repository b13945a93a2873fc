import { noop } from 'es-toolkit';
import type { UnhashedRecord } from '../core/record';
import { lazyWorker } from '../match/lazy-worker';
import type { Progress } from './database';
import type { SaveWorkerApi } from './save-worker';

/** Hashes and stores saves in a worker, so that a save takes almost nothing from the frame that it falls in. */
export class BackgroundWriter {
  private readonly worker = lazyWorker<SaveWorkerApi>(
    () => new Worker(new URL('save-worker.ts', import.meta.url), { type: 'module' }),
    'The save worker failed.',
  );
  private isReady = false;

  constructor() {
    this.worker
      .ask((api) => api.connect())
      .then(() => (this.isReady = true))
      .catch(noop);
  }

  /**
   * Appends to a save that has `storedMoves` entries. False means that the page must write it: a save never
   * waits for the worker to download, and the page is where failures and conflicts are dealt with.
   */
  async append(
    { moves, ...record }: UnhashedRecord,
    progress: Progress,
    storedMoves: number,
  ): Promise<boolean> {
    if (!this.isReady) return false;
    const head = { ...record, progress, moveCount: moves.length };
    const lastMoves = moves.slice(Math.max(0, storedMoves - 1));
    return this.worker.ask((api) => api.append(head, lastMoves)).catch(() => false);
  }

  stop(): void {
    this.isReady = false;
    this.worker.stop();
  }
}
