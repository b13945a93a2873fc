/* What a side is about to win or to queen, read from a finished attack map. */

import { distanceBetween } from '../board/geometry';
import { BISHOP, EMPTY, KNIGHT, PAWN, pieceOf, QUEEN, ROOK } from '../board/pieces';
import type { Side } from '../board/pieces';
import { forwardFor, rankFor } from '../board/squares';
import type { Square } from '../board/squares';
import { BY_PAWN } from './attack-map';
import { hasPieces } from './material';
import type { Survey } from './survey';
import * as terms from './terms';

const BY_MINOR = (1 << KNIGHT) | (1 << BISHOP);
const BY_ROOK = 1 << ROOK;
const LAST_RANK = 7;

export function countThreats({ side, board, attacks, guards, tally }: Survey): void {
  for (let role = PAWN; role <= QUEEN; role++) {
    const victim = pieceOf(side ^ 1, role);
    for (let index = board.count(victim) - 1; index >= 0; index--) {
      const square = board.squareOf(victim, index);
      const attackers = attacks[square] ?? 0;
      if (attackers === 0) continue;
      const defenders = guards[square] ?? 0;
      if (attackers & BY_PAWN) tally.add(terms.PAWN_THREAT + role);
      if (role === PAWN && defenders & BY_PAWN) continue;
      if (attackers & BY_MINOR) tally.add(terms.MINOR_THREAT + role);
      if (attackers & BY_ROOK) tally.add(terms.ROOK_THREAT + role);
      if (defenders === 0) tally.add(terms.HANGING + role);
    }
  }
}

/** The rule of the square. */
function outrunsKing({ side, board }: Survey, square: Square, turn: Side): boolean {
  const steps = LAST_RANK - rankFor(side, square);
  const chase = distanceBetween(board.kingOf(side ^ 1), square + steps * forwardFor(side));
  return steps < chase - (turn === side ? 0 : 1);
}

export function countRunners(survey: Survey, turn: Side): void {
  const { side, board, guards, pawns, tally } = survey;
  for (let index = 0; index < pawns.passerCount; index++) {
    const square = pawns.passers[index] ?? 0;
    const rank = rankFor(side, square);
    const ahead = square + forwardFor(side);
    if (board.at(ahead) !== EMPTY) tally.add(terms.PASSER_BLOCKED + rank);
    else if (guards[ahead] === 0) tally.add(terms.PASSER_FREE + rank);
    if (!hasPieces(board, side ^ 1) && outrunsKing(survey, square, turn)) {
      tally.add(terms.PASSER_UNSTOPPABLE);
    }
  }
}
