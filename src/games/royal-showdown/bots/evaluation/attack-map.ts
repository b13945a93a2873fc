import { KING, PAWN } from '../board/pieces';
import { CELLS, NORTH, squareAt } from '../board/squares';

export const BY_PAWN = 1 << PAWN;
export const BY_KING = 1 << KING;

const BYTES_PER_WORD = 4;
const FIRST_WORD = squareAt(0, 0) / BYTES_PER_WORD;
const LAST_WORD = squareAt(0, 7) / BYTES_PER_WORD;

/** What one side attacks. The margin is never cleared, and may hold the marks of pawns and the king. */
export class AttackMap {
  /** For each square, a bit for every role that attacks it. */
  readonly roles = new Uint8Array(CELLS);
  private readonly words = new Int32Array(this.roles.buffer);

  /** Half a rank at a time, which is several times faster than `fill`. */
  clear(): void {
    const { words } = this;
    for (let word = FIRST_WORD; word <= LAST_WORD; word += NORTH / BYTES_PER_WORD) {
      words[word] = 0;
      words[word + 1] = 0;
    }
  }
}
