/*
 * How far a piece reaches among others, by table. A multiplication packs the men on a line into one byte,
 * and its six inner bits say where a slider stops. The method is known as kindergarten bitboards.
 */

import {
  AIMS,
  ALONG_THE_RANK,
  pairOf,
  REVERSED,
  squaresAlong,
  UP_THE_FILE,
  UP_TO_THE_LEFT,
  UP_TO_THE_RIGHT,
} from './geometry';
import type { Direction } from './geometry';
import { BISHOP, QUEEN, roleOf, ROOK } from './pieces';
import type { Piece } from './pieces';
import { FILE_A, ranksOnFile, SetTable, SquareSet } from './sets';
import { CELLS, fileOf, rankOf, SQUARES } from './squares';
import type { Square } from './squares';

const LINES = [UP_THE_FILE, ALONG_THE_RANK, UP_TO_THE_RIGHT, UP_TO_THE_LEFT];
const CROWDS = 64;

/** By line and square, the line's other squares. */
const WHOLE_LINES = new SetTable(LINES.length * CELLS);
/** By line, square and crowd. */
const SLIDES = new SetTable(LINES.length * CELLS * CROWDS);

function recordSlides(line: Direction, from: Square, ray: readonly Square[]): void {
  const placeOf = line === UP_THE_FILE ? rankOf : fileOf;
  WHOLE_LINES.fill(pairOf(line, from), ray);
  for (let crowd = 0; crowd < CROWDS; crowd++) {
    for (const to of ray) {
      SLIDES.toggle(pairOf(line, from) * CROWDS + crowd, to);
      if ((crowd << 1) & (1 << placeOf(to))) break;
    }
  }
}

for (const from of SQUARES) {
  for (const line of LINES) {
    recordSlides(line, from, squaresAlong(line, from));
    recordSlides(line, from, squaresAlong(line ^ REVERSED, from));
  }
}

/** For a rank or diagonal, which has one square at most on each file. */
function slideAcross(line: Direction, from: Square, low: number, high: number): number {
  const at = (line << 6) | from;
  const files = Math.imul((low & WHOLE_LINES.low(at)) | (high & WHOLE_LINES.high(at)), FILE_A);
  return (at << 6) | ((files >> 25) & 63);
}

/** The answer of the last of the functions below, which cannot return two halves without allocating. */
export const reach = new SquareSet();

/** `low` and `high` are the squares that are occupied. */
export function reachDiagonally(from: Square, low: number, high: number): void {
  const right = slideAcross(UP_TO_THE_RIGHT, from, low, high);
  const left = slideAcross(UP_TO_THE_LEFT, from, low, high);
  reach.low = SLIDES.low(right) | SLIDES.low(left);
  reach.high = SLIDES.high(right) | SLIDES.high(left);
}

export function reachStraight(from: Square, low: number, high: number): void {
  const rank = slideAcross(ALONG_THE_RANK, from, low, high);
  const file = (from << 6) | ((ranksOnFile(low, high, from & 7) >> 1) & 63);
  reach.low = SLIDES.low(rank) | SLIDES.low(file);
  reach.high = SLIDES.high(rank) | SLIDES.high(file);
}

export function reachEveryWay(from: Square, low: number, high: number): void {
  reachDiagonally(from, low, high);
  const { low: diagonalLow, high: diagonalHigh } = reach;
  reachStraight(from, low, high);
  reach.low |= diagonalLow;
  reach.high |= diagonalHigh;
}

/** For a pawn, knight or king; or for any piece on an empty board. */
export function reachByAim(piece: Piece, from: Square): void {
  reach.low = AIMS.low((piece << 6) | from);
  reach.high = AIMS.high((piece << 6) | from);
}

export function reachWith(piece: Piece, from: Square, low: number, high: number): void {
  const role = roleOf(piece);
  if (role === ROOK) reachStraight(from, low, high);
  else if (role === BISHOP) reachDiagonally(from, low, high);
  else if (role === QUEEN) reachEveryWay(from, low, high);
  else reachByAim(piece, from);
}
