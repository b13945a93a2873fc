import type { Rng } from '../../../engine/core/rng';
import { START } from '../rules/board';
import { refereeAt } from '../rules/referee';
import type { State } from '../rules/types';
import { MAIN_LINES } from './main-lines';

const LINES = MAIN_LINES.map((line) => line.split(' '));

/** Every line of the book, with its moves as UCI writes them. */
export function bookLines(): string[][] {
  return LINES.map((line) => {
    const referee = refereeAt(START);
    return line.map((san) => referee.move(san).lan);
  });
}

/** In SAN; null once the game has left the book. A move that more lines share is chosen more often. */
export function bookMove({ start, plies }: State, rng: Rng): string | null {
  if (start !== START) return null;
  const followed = LINES.filter((line) => plies.every(({ san }, index) => line[index] === san));
  const moves = followed.flatMap((line) => line[plies.length] ?? []);
  return moves.length > 0 ? rng.pick(moves) : null;
}
