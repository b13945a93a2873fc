/* A score is in centipawns for the side to move. Near MATE, it counts the plies to a checkmate. */

export const MAX_PLY = 100;
export const MATE = 30_000;
export const INFINITE = MATE + 1;
export const DRAW = 0;
/** Stands for the evaluation of a position in check, which has none. */
export const UNKNOWN = -INFINITE;

/** A score for the other side. A plain minus can give -0, which is no integer to V8 and slows all that it meets. */
export const flip = (score: number): number => 0 - score;

export const isMate = (score: number): boolean => Math.abs(score) >= MATE - 2 * MAX_PLY;

/** Moves until mate, below 0 for the side that is mated; null if the score is no mate. */
export function movesToMate(score: number): number | null {
  return isMate(score) ? Math.sign(score) * Math.ceil((MATE - Math.abs(score)) / 2) : null;
}

/** The same score as seen from `plies` further down the line. Only a mate changes. */
export const seenLater = (score: number, plies: number): number =>
  isMate(score) ? score + (score > 0 ? plies : flip(plies)) : score;
