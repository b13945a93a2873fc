/* How exposed the other side's king is, read from a finished attack map. */

import { endStep, firstStep, STEPS } from '../board/geometry';
import { BISHOP, EDGE, EMPTY, flagOf, KING, KNIGHT, pieceOf, QUEEN, ROOK } from '../board/pieces';
import type { Role, Side } from '../board/pieces';
import type { Square } from '../board/squares';
import { BY_KING } from './attack-map';
import type { Survey } from './survey';
import * as terms from './terms';

const MOST_WEAK_SQUARES = 5;

/** The roles that can move to a square and not be captured there, as bits. */
function safeArrivals({ board, attacks }: Survey, side: Side, square: Square): number {
  const found = board.at(square);
  if (found === EDGE || found & flagOf(side)) return 0;
  const arrivals = attacks.on(side, square);
  const guards = attacks.on(side ^ 1, square);
  const isBackedUp = (arrivals & (arrivals - 1)) !== 0;
  return guards === 0 || (guards === BY_KING && isBackedUp) ? arrivals : 0;
}

/** Looks out from the king as a bishop or a rook would. Returns the roles with a safe check that way. */
function checksAlongLines(survey: Survey, side: Side, king: Square, role: Role): number {
  const { board, tally } = survey;
  let arrivals = 0;
  let open = 0;
  for (let index = firstStep(role), end = endStep(role); index < end; index++) {
    const step = STEPS[index] ?? 0;
    for (let square = king + step; ; square += step) {
      arrivals |= safeArrivals(survey, side, square);
      if (board.at(square) !== EMPTY) break;
      open++;
    }
  }
  if (board.count(pieceOf(side, QUEEN)) > 0) tally.addTimes(terms.KING_OPEN_LINES, open);
  return arrivals & ((1 << role) | (1 << QUEEN));
}

function checksByKnight(survey: Survey, side: Side, king: Square): number {
  if (survey.board.count(pieceOf(side, KNIGHT)) === 0) return 0;
  let arrivals = 0;
  for (let index = firstStep(KNIGHT), end = endStep(KNIGHT); index < end; index++) {
    arrivals |= safeArrivals(survey, side, king + (STEPS[index] ?? 0));
  }
  return arrivals & (1 << KNIGHT);
}

function weakSquares({ board, attacks }: Survey, side: Side, king: Square): number {
  let weak = 0;
  for (let index = firstStep(KING), end = endStep(KING); index < end; index++) {
    const square = king + (STEPS[index] ?? 0);
    if (board.at(square) !== EDGE && attacks.on(side, square) && attacks.on(side ^ 1, square) === BY_KING) weak++;
  }
  return Math.min(weak, MOST_WEAK_SQUARES);
}

export function countKingAttack(survey: Survey, side: Side): void {
  const { board, tally } = survey;
  const canAttack = board.count(pieceOf(side, QUEEN)) > 0 || board.count(pieceOf(side, ROOK)) > 1;
  if (!canAttack) return;

  const king = board.kingOf(side ^ 1);
  const checks =
    checksByKnight(survey, side, king) |
    checksAlongLines(survey, side, king, BISHOP) |
    checksAlongLines(survey, side, king, ROOK);
  for (let role = KNIGHT; role <= QUEEN; role++) if (checks & (1 << role)) tally.add(terms.SAFE_CHECK + role);
  tally.add(terms.KING_WEAK_SQUARES + weakSquares(survey, side, king));
}
