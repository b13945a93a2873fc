import { once } from 'es-toolkit';
import { unpackPuzzle } from './puzzle';
import type { Puzzle } from './puzzle';

const unpack = once((lines: readonly string[]) => lines.map(unpackPuzzle));

/** Our own puzzles, easiest first. They are fetched when they are first wanted. */
export async function loadLibrary(): Promise<Puzzle[]> {
  const library = await import('./library.json').catch((cause: unknown) => {
    // A browser remembers a failed import until the page is reloaded.
    throw new Error('The puzzles could not be loaded. Check your connection, and reload the page.', {
      cause,
    });
  });
  return unpack(library.default);
}
