import { aimsAt, stepTowards } from './geometry';
import { EDGE, EMPTY, flagOf, KING, KNIGHT, PAWN, PIECE_CODES, pieceOf } from './pieces';
import type { Piece, Side } from './pieces';
import { CELLS, EAST, forwardFor, NO_SQUARE, SQUARES, WEST } from './squares';
import type { Square } from './squares';

/** Room for ten knights, and a power of two. */
const LIST_LENGTH = 16;

/** Where the pieces stand, by square and by kind, and what they attack. */
export class Board {
  /** For reading, in loops too hot for `at`. */
  readonly cells = new Uint8Array(CELLS).fill(EDGE);
  /** For each kind of piece, the squares that hold one. */
  private readonly lists = new Uint8Array(PIECE_CODES * LIST_LENGTH);
  private readonly counts = new Uint8Array(PIECE_CODES);
  /** For each occupied square, its place in `lists`. */
  private readonly places = new Uint16Array(CELLS);

  constructor() {
    for (const square of SQUARES) this.cells[square] = EMPTY;
  }

  at(square: Square): Piece {
    return this.cells[square] ?? EDGE;
  }

  count(piece: Piece): number {
    return this.counts[piece] ?? 0;
  }

  /** `index` runs up to `count(piece)`. */
  squareOf(piece: Piece, index: number): Square {
    return this.lists[piece * LIST_LENGTH + index] ?? NO_SQUARE;
  }

  kingOf(side: Side): Square {
    return this.lists[pieceOf(side, KING) * LIST_LENGTH] ?? NO_SQUARE;
  }

  put(piece: Piece, square: Square): void {
    const count = this.count(piece);
    const place = piece * LIST_LENGTH + count;
    this.counts[piece] = count + 1;
    this.lists[place] = square;
    this.places[square] = place;
    this.cells[square] = piece;
  }

  remove(piece: Piece, square: Square): void {
    const count = this.count(piece) - 1;
    const last = this.squareOf(piece, count);
    const place = this.places[square] ?? 0;
    this.counts[piece] = count;
    this.lists[place] = last;
    this.places[last] = place;
    this.cells[square] = EMPTY;
  }

  shift(piece: Piece, from: Square, to: Square): void {
    const { cells, places } = this;
    const place = places[from] ?? 0;
    this.lists[place] = to;
    places[to] = place;
    cells[from] = EMPTY;
    cells[to] = piece;
  }

  /** Fills or empties a square for a moment, to ask what would follow. The lists are not told. */
  pretend(piece: Piece, square: Square): void {
    this.cells[square] = piece;
  }

  /** The first square along a ray that is not empty. It may be in the margin. */
  firstBeyond(square: Square, step: number): Square {
    const { cells } = this;
    let next = square + step;
    while (cells[next] === EMPTY) next += step;
    return next;
  }

  /** Whether the piece, if it stood on `from`, would attack `to`. */
  reaches(piece: Piece, from: Square, to: Square): boolean {
    if (!aimsAt(piece, from, to)) return false;
    const step = stepTowards(from, to);
    if (step === 0) return true;
    for (let between = from + step; between !== to; between += step) {
      if (this.cells[between] !== EMPTY) return false;
    }
    return true;
  }

  /** The square of a side's least valuable attacker, or NO_SQUARE. */
  attackerOf(target: Square, by: Side): Square {
    const pawn = pieceOf(by, PAWN);
    const behind = target - forwardFor(by);
    if (this.at(behind + WEST) === pawn) return behind + WEST;
    if (this.at(behind + EAST) === pawn) return behind + EAST;

    for (let piece = pieceOf(by, KNIGHT); piece <= pieceOf(by, KING); piece++) {
      for (let index = this.count(piece) - 1; index >= 0; index--) {
        const from = this.squareOf(piece, index);
        if (this.reaches(piece, from, target) && this.at(from) === piece) return from;
      }
    }
    return NO_SQUARE;
  }

  /** Whether a move would step out of the way of a side's slider that is aimed at `target`. */
  uncovers(from: Square, to: Square, target: Square, by: Side): boolean {
    const line = stepTowards(target, from);
    if (line === 0 || line === stepTowards(target, to)) return false;
    return this.aimsFrom(this.firstBeyond(from, line), target, by) && this.firstBeyond(target, line) === from;
  }

  /** The square of a side's slider that attacks `target` along a line, or NO_SQUARE. */
  sliderAlong(target: Square, step: number, by: Side): Square {
    const from = this.firstBeyond(target, step);
    return this.aimsFrom(from, target, by) ? from : NO_SQUARE;
  }

  private aimsFrom(from: Square, target: Square, by: Side): boolean {
    const piece = this.at(from);
    return (piece & flagOf(by)) !== 0 && aimsAt(piece, from, target);
  }
}
