import type { Board } from '../board/board';
import { PAWN, pieceOf } from '../board/pieces';
import type { Side } from '../board/pieces';
import { fileOf, rankFor, shadeOf } from '../board/squares';
import type { Square } from '../board/squares';

/** With an empty file beyond each edge. */
const FILES = 10;
const ENEMY = FILES;

/** The pawns of each file as bits, one for each rank as one side counts them. */
export class PawnFiles {
  private readonly ranks = new Uint8Array(2 * FILES);
  private readonly byShade = new Uint8Array(2);
  /** The side's pawns that no other pawn can stop. */
  readonly passers = new Uint8Array(8);
  passerCount = 0;

  constructor(private readonly side: Side) {}

  own(file: number): number {
    return this.ranks[file + 1] ?? 0;
  }

  enemy(file: number): number {
    return this.ranks[ENEMY + file + 1] ?? 0;
  }

  onShade(shade: number): number {
    return this.byShade[shade] ?? 0;
  }

  read(board: Board): void {
    const { ranks, side } = this;
    for (let index = 0; index < ranks.length; index++) ranks[index] = 0;
    this.readSide(board, side, 0);
    this.readSide(board, side ^ 1, ENEMY);

    const pawn = pieceOf(side, PAWN);
    let onLight = 0;
    this.passerCount = 0;
    for (let index = board.count(pawn) - 1; index >= 0; index--) {
      const square = board.squareOf(pawn, index);
      onLight += shadeOf(square);
      if (this.isPasser(square)) this.passers[this.passerCount++] = square;
    }
    this.byShade[0] = board.count(pawn) - onLight;
    this.byShade[1] = onLight;
  }

  private readSide(board: Board, owner: Side, offset: number): void {
    const { ranks, side } = this;
    const pawn = pieceOf(owner, PAWN);
    for (let index = board.count(pawn) - 1; index >= 0; index--) {
      const square = board.squareOf(pawn, index);
      const slot = offset + fileOf(square) + 1;
      ranks[slot] = (ranks[slot] ?? 0) | (1 << rankFor(side, square));
    }
  }

  private isPasser(square: Square): boolean {
    const file = fileOf(square);
    const obstacles = this.enemy(file - 1) | this.enemy(file) | this.enemy(file + 1) | this.own(file);
    return beyond(obstacles, rankFor(this.side, square)) === 0;
  }
}

/** Of a file's pawns, those beyond a rank. */
export function beyond(ranks: number, rank: number): number {
  return ranks >> (rank + 1);
}

/** The lowest rank, from `rank` on, that holds a pawn; 0 if none does. */
export function firstFrom(ranks: number, rank: number): number {
  const kept = (ranks >> rank) << rank;
  return kept === 0 ? 0 : 31 - Math.clz32(kept & -kept);
}
