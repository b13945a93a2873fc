import { ranksOnFile } from '../board/sets';
import type { EvaluationContext } from './context';

/** With an empty file beyond each edge. */
const FILES = 10;

const REVERSED_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => {
  let reversed = 0;
  for (let bit = 0; bit < 8; bit++) reversed |= ((byte >> bit) & 1) << (7 - bit);
  return reversed;
});

/** The pawns of each file as bits, one for each rank as one side counts them. */
export class PawnFiles {
  private readonly ours = new Uint8Array(FILES);
  private readonly theirs = new Uint8Array(FILES);

  own(file: number): number {
    return this.ours[file + 1] ?? 0;
  }

  enemy(file: number): number {
    return this.theirs[file + 1] ?? 0;
  }

  /** As White sees them. */
  read(white: EvaluationContext, black: EvaluationContext): void {
    for (let file = 0; file < 8; file++) {
      this.ours[file + 1] = ranksOnFile(white.low.pawns, white.high.pawns, file);
      this.theirs[file + 1] = ranksOnFile(black.low.pawns, black.high.pawns, file);
    }
  }

  changeSides(): void {
    for (let file = 0; file < 8; file++) {
      const own = this.own(file);
      this.ours[file + 1] = REVERSED_BYTES[this.enemy(file)] ?? 0;
      this.theirs[file + 1] = REVERSED_BYTES[own] ?? 0;
    }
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
