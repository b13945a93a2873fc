import { turnOf } from './board';
import type { Colour, State } from './types';

export function currentFen({ start, plies }: State): string {
  return plies.at(-1)?.fen ?? start;
}

export function sideToMove(state: State): Colour {
  return turnOf(currentFen(state));
}

/** Whose clock is running. None does until each side has moved, so that both can get ready. */
export function runningClock(state: State): Colour | null {
  return state.clocks && !state.ending && state.plies.length > 1 ? sideToMove(state) : null;
}

/** How many entries of the log to undo to take back this many plies; 0 if there are not that many. */
export function entriesBack({ plies, entries }: State, count: number): number {
  return entries - (plies.at(-count)?.entry ?? entries);
}
