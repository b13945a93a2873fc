import {
  AIMS,
  aimsAt,
  BETWEEN,
  directionOf,
  NO_DIRECTION,
  pairOf,
  RAYS,
  REVERSED,
  sliderFor,
} from './geometry';
import { fromOf, pieceIn, toOf } from './moves';
import type { Move } from './moves';
import {
  BISHOP,
  EMPTY,
  KING,
  MINOR_FORCE,
  PAWN,
  PIECE_CODES,
  pieceOf,
  QUEEN,
  QUEEN_FORCE,
  roleOf,
  ROOK_FORCE,
  sideOf,
} from './pieces';
import type { Piece, Side } from './pieces';
import { firstOf, highBit, lastOf, lowBit, SetTable } from './sets';
import { CELLS, NO_SQUARE } from './squares';
import type { Square } from './squares';

/** Indexed by role. */
const FORCES = Uint8Array.of(0, 0, MINOR_FORCE, MINOR_FORCE, ROOK_FORCE, QUEEN_FORCE, 0);

function isClear(from: Square, to: Square, low: number, high: number): boolean {
  const path = (from << 6) | to;
  return ((BETWEEN.low(path) & low) | (BETWEEN.high(path) & high)) === 0;
}

/** Where the men stand, by square and by kind, and what they attack. */
export class Board {
  /** By piece; and by side, all of its men. No piece has the code of a side. */
  readonly sets = new SetTable(PIECE_CODES);
  /** The squares that are occupied. */
  low = 0;
  high = 0;
  private readonly cells = new Uint8Array(CELLS);
  private readonly counts = new Uint8Array(PIECE_CODES);
  private readonly forces = new Uint8Array(2);
  /** By piece, where one last arrived. It says where the kings are, with no test of what moved. */
  private readonly arrivals = new Uint8Array(PIECE_CODES);

  at(square: Square): Piece {
    return this.cells[square] ?? 0;
  }

  count(piece: Piece): number {
    return this.counts[piece] ?? 0;
  }

  forceOf(side: Side): number {
    return this.forces[side] ?? 0;
  }

  kingOf(side: Side): Square {
    return this.arrivals[pieceOf(side, KING)] ?? 0;
  }

  put(piece: Piece, square: Square): void {
    this.cells[square] = piece;
    this.arrivals[piece] = square;
    this.toggle(piece, lowBit(square), highBit(square));
    this.recount(piece, 1);
  }

  remove(piece: Piece, square: Square): void {
    this.cells[square] = EMPTY;
    this.toggle(piece, lowBit(square), highBit(square));
    this.recount(piece, -1);
  }

  /** Takes the moving piece from one square to the other, and does nothing else. */
  shift(move: Move): void {
    const { cells } = this;
    const piece = pieceIn(move);
    const from = fromOf(move);
    const to = toOf(move);
    cells[from] = EMPTY;
    cells[to] = piece;
    this.arrivals[piece] = to;
    this.toggle(piece, lowBit(from) | lowBit(to), highBit(from) | highBit(to));
  }

  isClearBetween(from: Square, to: Square): boolean {
    return isClear(from, to, this.low, this.high);
  }

  /** Whether the piece, if it stood on `from`, would attack `to`. */
  reaches(piece: Piece, from: Square, to: Square): boolean {
    return aimsAt(piece, from, to) && this.isClearBetween(from, to);
  }

  hasPawnAimedAt(target: Square, by: Side): boolean {
    const pawn = pieceOf(by, PAWN);
    const aims = pairOf(pawn ^ 1, target);
    return ((this.sets.low(pawn) & AIMS.low(aims)) | (this.sets.high(pawn) & AIMS.high(aims))) !== 0;
  }

  /** The square of a side's least valuable attacker, or NO_SQUARE. */
  attackerOf(target: Square, by: Side): Square {
    return this.attackerAmong(target, by, this.low, this.high);
  }

  /** The same, as if only the men on the given squares were on the board. */
  attackerAmong(target: Square, by: Side, low: number, high: number): Square {
    const { sets } = this;
    for (let piece = pieceOf(by, PAWN); piece < PIECE_CODES; piece += 2) {
      const aims = pairOf(piece ^ 1, target);
      let aimingLow = sets.low(piece) & AIMS.low(aims) & low;
      let aimingHigh = sets.high(piece) & AIMS.high(aims) & high;
      while ((aimingLow | aimingHigh) !== 0) {
        const from = lastOf(aimingLow, aimingHigh);
        if (isClear(target, from, low, high)) return from;
        aimingLow ^= lowBit(from);
        aimingHigh ^= highBit(from);
      }
    }
    return NO_SQUARE;
  }

  /** The squares between `target` and each of a side's sliders that points at it, with both halves in one. */
  linesAimedAt(target: Square, by: Side): number {
    const { sets } = this;
    const queen = pieceOf(by, QUEEN);
    let lines = 0;
    for (let slider = pieceOf(by, BISHOP); slider < queen; slider += 2) {
      const aims = pairOf(slider, target);
      let low = (sets.low(slider) | sets.low(queen)) & AIMS.low(aims);
      let high = (sets.high(slider) | sets.high(queen)) & AIMS.high(aims);
      while ((low | high) !== 0) {
        const from = lastOf(low, high);
        lines |= BETWEEN.low(pairOf(target, from)) | BETWEEN.high(pairOf(target, from));
        low ^= lowBit(from);
        high ^= highBit(from);
      }
    }
    return lines;
  }

  /** Whether a move would step out of the way of a side's slider that is aimed at `target`. */
  uncovers(from: Square, to: Square, target: Square, by: Side): boolean {
    const direction = directionOf(target, from);
    if (direction === NO_DIRECTION || direction === directionOf(target, to)) return false;
    return this.sliderBehind(from, target, by) !== NO_SQUARE;
  }

  /** The square of a side's slider that would attack `target` if `screen`, on a line with it, were empty. */
  sliderBehind(screen: Square, target: Square, by: Side): Square {
    const { sets } = this;
    const direction = directionOf(target, screen);
    const ray = pairOf(direction, screen);
    const slider = pieceOf(by, sliderFor(direction));
    const queen = pieceOf(by, QUEEN);
    const low = (sets.low(slider) | sets.low(queen)) & RAYS.low(ray);
    const high = (sets.high(slider) | sets.high(queen)) & RAYS.high(ray);
    if ((low | high) === 0) return NO_SQUARE;
    const nearest = direction & REVERSED ? lastOf(low, high) : firstOf(low, high);
    return this.isClearBetween(target, screen) && this.isClearBetween(screen, nearest) ? nearest : NO_SQUARE;
  }

  private toggle(piece: Piece, low: number, high: number): void {
    this.sets.toggleInBoth(piece, sideOf(piece), low, high);
    this.low ^= low;
    this.high ^= high;
  }

  private recount(piece: Piece, change: number): void {
    const side = sideOf(piece);
    this.counts[piece] = this.count(piece) + change;
    this.forces[side] = this.forceOf(side) + change * (FORCES[roleOf(piece)] ?? 0);
  }
}
