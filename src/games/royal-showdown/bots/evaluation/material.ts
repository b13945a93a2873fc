import type { Board } from '../board/board';
import { BLACK, KNIGHT, PAWN, pieceOf, QUEEN, WHITE } from '../board/pieces';
import type { Side } from '../board/pieces';
import type { EvaluationContext } from './context';
import * as terms from './terms';

/** The force of both sides at the start. */
export const FULL_PHASE = 62;
/** With this many pawns, a piece is worth just its material. */
const USUAL_PAWNS = 5;

export function hasPieces(board: Board, side: Side): boolean {
  return board.forceOf(side) > 0;
}

/** From FULL_PHASE in the opening down to 0 when only pawns are left. */
export function phaseOf(board: Board): number {
  return Math.min(FULL_PHASE, board.forceOf(WHITE) + board.forceOf(BLACK));
}

export function countMaterial({ side, board, standing }: EvaluationContext): void {
  const sparePawns = board.count(pieceOf(side, PAWN)) - USUAL_PAWNS;
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const count = board.count(pieceOf(side, role));
    standing.addTimes(terms.MATERIAL + role, count);
    standing.addTimes(terms.WITH_PAWNS + role, count * sparePawns);
    standing.addTimes(terms.PAIR + role, count >> 1);
  }
}
