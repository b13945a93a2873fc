import type { Role } from '../board/pieces';
import { CELLS, fileOf, rankOf } from '../board/squares';
import type { Square } from '../board/squares';
import type { EvaluationContext } from './context';
import * as terms from './terms';

/** By two squares: eight times the ranks between them, plus the files. */
const OFFSETS = Uint8Array.from({ length: CELLS * CELLS }, (_, pair) => {
  const [first, second] = [pair >> 6, pair & 63];
  return 8 * Math.abs(rankOf(first) - rankOf(second)) + Math.abs(fileOf(first) - fileOf(second));
});

/** Where a man stands on the board, and from each king. */
export function countPlacement(
  us: EvaluationContext,
  them: EvaluationContext,
  role: Role,
  square: Square,
): void {
  const { standing } = us;
  const table = role << 6;
  standing.add(terms.SQUARE + table + (square ^ us.turning));
  standing.add(terms.FROM_OWN_KING + table + (OFFSETS[(us.king << 6) | square] ?? 0));
  standing.add(terms.FROM_ENEMY_KING + table + (OFFSETS[(them.king << 6) | square] ?? 0));
}
