import { setFlagsFromString } from 'node:v8';

/**
 * Trades memory for steady moves. Left alone, V8 keeps a busy server's heap so tight that it runs a full collection
 * every few seconds, and each holds up the moves of about 300 ms.
 */
export function tuneGarbageCollector(): void {
  setFlagsFromString('--heap-growing-percent=200');
  // Little survives a minor collection, so sharing it among threads costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');
}
