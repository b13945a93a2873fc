/* How exposed the other side's king is, read from a finished attack map. */

import { endStep, firstStep, STEPS } from '../board/geometry';
import { BISHOP, EDGE, EMPTY, flagOf, KING, KNIGHT, pieceOf, QUEEN, ROOK } from '../board/pieces';
import type { Role } from '../board/pieces';
import type { Square } from '../board/squares';
import { BY_KING } from './attack-map';
import type { Survey } from './survey';
import * as terms from './terms';

const MOST_WEAK_SQUARES = 5;

/** The roles that can move to a square and not be captured there, as bits. */
function safeArrivals({ side, board, attacks, guards }: Survey, square: Square): number {
  const arrivals = attacks[square] ?? 0;
  if (board.at(square) & flagOf(side)) return 0;
  const isBackedUp = (arrivals & (arrivals - 1)) !== 0;
  return guards[square] === 0 || (guards[square] === BY_KING && isBackedUp) ? arrivals : 0;
}

/** Looks out from the king as a bishop or a rook would. Returns the roles with a safe check that way. */
function checksAlongLines(survey: Survey, king: Square, role: Role): number {
  const { side, board, attacks, tally } = survey;
  const checkers = (1 << role) | (1 << QUEEN);
  let arrivals = 0;
  let open = 0;
  for (let index = firstStep(role), end = endStep(role); index < end; index++) {
    const step = STEPS[index] ?? 0;
    for (let square = king + step; ; square += step) {
      if ((attacks[square] ?? 0) & checkers) arrivals |= safeArrivals(survey, square);
      if (board.cells[square] !== EMPTY) break;
      open++;
    }
  }
  if (board.count(pieceOf(side, QUEEN)) > 0) tally.addTimes(terms.KING_OPEN_LINES, open);
  return arrivals & checkers;
}

function checksByKnight(survey: Survey, king: Square): number {
  if (survey.board.count(pieceOf(survey.side, KNIGHT)) === 0) return 0;
  let arrivals = 0;
  for (let index = firstStep(KNIGHT), end = endStep(KNIGHT); index < end; index++) {
    const square = king + (STEPS[index] ?? 0);
    if ((survey.attacks[square] ?? 0) & (1 << KNIGHT)) arrivals |= safeArrivals(survey, square);
  }
  return arrivals & (1 << KNIGHT);
}

function weakSquares({ board, attacks, guards }: Survey, king: Square): number {
  let weak = 0;
  for (let index = firstStep(KING), end = endStep(KING); index < end; index++) {
    const square = king + (STEPS[index] ?? 0);
    if (guards[square] === BY_KING && attacks[square] && board.at(square) !== EDGE) weak++;
  }
  return Math.min(weak, MOST_WEAK_SQUARES);
}

export function countKingAttack(survey: Survey): void {
  const { side, board, tally } = survey;
  const canAttack = board.count(pieceOf(side, QUEEN)) > 0 || board.count(pieceOf(side, ROOK)) > 1;
  if (!canAttack) return;

  const king = board.kingOf(side ^ 1);
  const checks =
    checksByKnight(survey, king) |
    checksAlongLines(survey, king, BISHOP) |
    checksAlongLines(survey, king, ROOK);
  for (let role = KNIGHT; role <= QUEEN; role++) if (checks & (1 << role)) tally.add(terms.SAFE_CHECK + role);
  tally.add(terms.KING_WEAK_SQUARES + weakSquares(survey, king));
}
