import type { Board } from '../board/board';
import { PAWN, pieceOf } from '../board/pieces';
import type { Side } from '../board/pieces';
import { fileOf, rankFor, shadeOf } from '../board/squares';

/** With an empty file beyond each edge. */
const FILES = 10;

/** The pawns of each file as bits, one for each rank. Either side can read them from its own end. */
export class PawnFiles {
  private readonly ownRanks = new Uint8Array(2 * FILES);
  private readonly enemyRanks = new Uint8Array(2 * FILES);
  private readonly byShade = new Uint8Array(4);

  own(side: Side, file: number): number {
    return this.ownRanks[side * FILES + file + 1] ?? 0;
  }

  /** The other side's pawns, by the ranks of this one. */
  enemy(side: Side, file: number): number {
    return this.enemyRanks[side * FILES + file + 1] ?? 0;
  }

  onShade(side: Side, shade: number): number {
    return this.byShade[2 * side + shade] ?? 0;
  }

  read(board: Board, side: Side): void {
    const { ownRanks, enemyRanks, byShade } = this;
    const other = side ^ 1;
    for (let file = 1; file <= 8; file++) {
      ownRanks[side * FILES + file] = 0;
      enemyRanks[other * FILES + file] = 0;
    }

    const pawn = pieceOf(side, PAWN);
    let onLight = 0;
    for (let index = board.count(pawn) - 1; index >= 0; index--) {
      const square = board.squareOf(pawn, index);
      const file = fileOf(square);
      ownRanks[side * FILES + file + 1] = this.own(side, file) | (1 << rankFor(side, square));
      enemyRanks[other * FILES + file + 1] = this.enemy(other, file) | (1 << rankFor(other, square));
      onLight += shadeOf(square);
    }
    byShade[2 * side] = board.count(pawn) - onLight;
    byShade[2 * side + 1] = onLight;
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
