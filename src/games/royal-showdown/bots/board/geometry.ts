import { BISHOP, BLACK, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from './pieces';
import type { Piece, Role } from './pieces';
import { EAST, fileOf, forwardFor, NORTH, rankOf, SOUTH, WEST } from './squares';
import type { Square } from './squares';

const JUMPS = [1, -1].flatMap((sign) =>
  [2 * NORTH + EAST, 2 * NORTH + WEST, NORTH + 2 * EAST, NORTH + 2 * WEST].map((jump) => sign * jump),
);
const DIAGONALS = [NORTH + EAST, NORTH + WEST, SOUTH + EAST, SOUTH + WEST];
const STRAIGHTS = [NORTH, EAST, WEST, SOUTH];

/** Every role's steps lie side by side here, from `firstStep(role)` up to `endStep(role)`. */
export const STEPS = Int8Array.from([...JUMPS, ...DIAGONALS, ...STRAIGHTS]);
const FIRST_STEPS = Uint8Array.of(0, 0, 0, 8, 12, 8, 8);
const END_STEPS = Uint8Array.of(0, 0, 8, 12, 16, 16, 16);

export function firstStep(role: Role): number {
  return FIRST_STEPS[role] ?? 0;
}

export function endStep(role: Role): number {
  return END_STEPS[role] ?? 0;
}

export function slides(role: Role): boolean {
  return role >= BISHOP && role <= QUEEN;
}

/* Both tables are indexed by the difference of two squares, plus this. */
const ORIGIN = 128;
const stepByDifference = new Int8Array(2 * ORIGIN);
/** A bit for each piece that attacks so far away on an empty board. */
const piecesByDifference = new Int32Array(2 * ORIGIN);

function record(piece: Piece, step: number, reach: number): void {
  for (let distance = 1; distance <= reach; distance++) {
    const index = ORIGIN + step * distance;
    piecesByDifference[index] = (piecesByDifference[index] ?? 0) | (1 << piece);
    if (reach > 1) stepByDifference[index] = step;
  }
}

for (const side of [WHITE, BLACK]) {
  for (const across of [EAST, WEST]) record(pieceOf(side, PAWN), forwardFor(side) + across, 1);
  for (const role of [KNIGHT, BISHOP, ROOK, QUEEN, KING]) {
    for (const step of STEPS.subarray(firstStep(role), endStep(role))) {
      record(pieceOf(side, role), step, slides(role) ? 7 : 1);
    }
  }
}

/** 0 unless the squares share a rank, file or diagonal. */
export function stepTowards(from: Square, to: Square): number {
  return stepByDifference[ORIGIN + to - from] ?? 0;
}

/** Whether the piece would attack `to` from `from` if nothing stood between. */
export function aimsAt(piece: Piece, from: Square, to: Square): boolean {
  return (((piecesByDifference[ORIGIN + to - from] ?? 0) >> piece) & 1) === 1;
}

/** In king moves. */
export function distanceBetween(first: Square, second: Square): number {
  return Math.max(Math.abs(fileOf(first) - fileOf(second)), Math.abs(rankOf(first) - rankOf(second)));
}
