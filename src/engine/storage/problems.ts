import { Emitter } from '../core/emitter';

export type StorageProblem = 'full' | 'refused' | 'forked';

/** Storage never stops play. It reports here, and the interface tells the player. */
export const storageProblems = new Emitter<StorageProblem>();

export function reportFailedWrite(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  storageProblems.emit(isFull ? 'full' : 'refused');
}
