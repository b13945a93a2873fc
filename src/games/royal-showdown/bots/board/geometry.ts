/* How squares lie to one another on an empty board. */

import { BISHOP, BLACK, KING, KNIGHT, PAWN, PIECE_CODES, pieceOf, QUEEN, ROOK, WHITE } from './pieces';
import type { Piece, Role, Side } from './pieces';
import { SetTable } from './sets';
import { CELLS, fileOf, rankOf, squareAt, SQUARES } from './squares';
import type { Square } from './squares';

/** Files across and ranks up. */
type Step = readonly [number, number];
/** An index into STEPS. The first four lead to higher squares, and `direction ^ 4` is the way back. */
export type Direction = number;

const RISING: readonly Step[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
];
const STEPS = [...RISING, ...RISING.map(([across, up]): Step => [0 - across, 0 - up])];
const JUMPS = [1, -1, 2, -2].flatMap((across) =>
  [1, -1].map((sign): Step => [across, sign * (3 - Math.abs(across))]),
);

export const UP_THE_FILE: Direction = 0;
export const ALONG_THE_RANK: Direction = 1;
export const UP_TO_THE_RIGHT: Direction = 2;
export const UP_TO_THE_LEFT: Direction = 3;
export const REVERSED = 4;
export const NO_DIRECTION: Direction = 8;

/** The role other than the queen that slides that way. */
export const sliderFor = (direction: Direction): Role => (direction & 2 ? BISHOP : ROOK);

function walk(from: Square, [across, up]: Step, mostSteps: number): Square[] {
  const squares: Square[] = [];
  for (let steps = 1; steps <= mostSteps; steps++) {
    const [file, rank] = [fileOf(from) + steps * across, rankOf(from) + steps * up];
    if (file >= 0 && file < 8 && rank >= 0 && rank < 8) squares.push(squareAt(file, rank));
  }
  return squares;
}

/** From the next square to the edge. */
export function squaresAlong(direction: Direction, from: Square): Square[] {
  return walk(from, STEPS[direction] ?? [0, 0], 7);
}

function stepsOf(side: Side, role: Role): readonly Step[] {
  if (role === PAWN) return STEPS.filter(([across, up]) => across !== 0 && up === (side === WHITE ? 1 : -1));
  if (role === KNIGHT) return JUMPS;
  return role >= QUEEN ? STEPS : STEPS.filter((_, direction) => sliderFor(direction) === role);
}

/** The index of a pair in the tables below: of a piece, a direction or a square, and then a square. */
export const pairOf = (first: number, square: Square): number => (first << 6) | square;

/** By piece and square, what it would attack. */
export const AIMS = new SetTable(PIECE_CODES * CELLS);
/** By direction and square. */
export const RAYS = new SetTable(STEPS.length * CELLS);
/** By two squares. It is empty unless they share a line. */
export const BETWEEN = new SetTable(CELLS * CELLS);
const DIRECTIONS = new Uint8Array(CELLS * CELLS).fill(NO_DIRECTION);

for (const from of SQUARES) {
  for (const direction of STEPS.keys()) {
    const ray = squaresAlong(direction, from);
    RAYS.fill(pairOf(direction, from), ray);
    for (const [passed, to] of ray.entries()) {
      BETWEEN.fill(pairOf(from, to), ray.slice(0, passed));
      DIRECTIONS[pairOf(from, to)] = direction;
    }
  }
  for (const side of [WHITE, BLACK]) {
    for (let role = PAWN; role <= KING; role++) {
      const mostSteps = role >= BISHOP && role <= QUEEN ? 7 : 1;
      const targets = stepsOf(side, role).flatMap((step) => walk(from, step, mostSteps));
      AIMS.fill(pairOf(pieceOf(side, role), from), targets);
    }
  }
}

export const directionOf = (from: Square, to: Square): Direction => DIRECTIONS[(from << 6) | to] ?? 0;

/** Whether the piece would attack `to` from `from` if nothing stood between. */
export const aimsAt = (piece: Piece, from: Square, to: Square): boolean => AIMS.has((piece << 6) | from, to);

/** In king moves. */
export function distanceBetween(first: Square, second: Square): number {
  return Math.max(Math.abs(fileOf(first) - fileOf(second)), Math.abs(rankOf(first) - rankOf(second)));
}
