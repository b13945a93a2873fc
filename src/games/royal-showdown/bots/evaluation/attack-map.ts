import { KING, PAWN } from '../board/pieces';
import type { Role, Side } from '../board/pieces';
import { CELLS, NORTH, squareAt } from '../board/squares';
import type { Square } from '../board/squares';

export const BY_PAWN = 1 << PAWN;
export const BY_KING = 1 << KING;

const BYTES_PER_WORD = 4;
const FIRST_WORD = squareAt(0, 0) / BYTES_PER_WORD;
const LAST_WORD = squareAt(0, 7) / BYTES_PER_WORD;

/** For each side and square, a bit for every role that attacks it. Only squares of the board are kept true. */
export class AttackMap {
  private readonly bits = new Uint8Array(2 * CELLS);
  private readonly words = new Int32Array(this.bits.buffer);

  on(side: Side, square: Square): number {
    return this.bits[side * CELLS + square] ?? 0;
  }

  mark(side: Side, role: Role, square: Square): void {
    const index = side * CELLS + square;
    this.bits[index] = (this.bits[index] ?? 0) | (1 << role);
  }

  /** Half a rank at a time, which is several times faster than `fill`. */
  clear(side: Side): void {
    const { words } = this;
    const offset = (side * CELLS) / BYTES_PER_WORD;
    for (let word = offset + FIRST_WORD; word <= offset + LAST_WORD; word += NORTH / BYTES_PER_WORD) {
      words[word] = 0;
      words[word + 1] = 0;
    }
  }
}
