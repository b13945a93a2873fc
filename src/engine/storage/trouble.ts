import { Emitter } from '../core/emitter';

export type Trouble = 'full' | 'refused' | 'forked';

/** Storage never stops play. It reports here, and the interface tells the player. */
export const storageTrouble = new Emitter<Trouble>();

export function reportFailedWrite(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  storageTrouble.emit(isFull ? 'full' : 'refused');
}
