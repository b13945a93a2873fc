/* Pawns move as a set. Each function takes the squares that they may land on. */

import { aimsAt } from './geometry';
import type { MoveList } from './move-list';
import { DOUBLE_STEP, EN_PASSANT, moveOf, promoting } from './moves';
import { KNIGHT, PAWN, pieceOf, QUEEN, roleOf, WHITE } from './pieces';
import type { Position } from './position';
import { advancedHigh, advancedLow, FILE_A, FILE_H, HIGH, LOW, topOf } from './sets';
import { EAST, forwardFor, NO_SQUARE, rankFor, WEST } from './squares';

const LAST_RANK = 7;
/** The lowest and highest rank of a half. */
const BOTTOM = 0xff;
const TOP = 0xff << 24;

function addArrivals(
  { board, turn }: Position,
  list: MoveList,
  half: number,
  squares: number,
  step: number,
): void {
  for (let left = squares; left !== 0; left ^= 1 << topOf(left)) {
    const to = half + topOf(left);
    const move = moveOf(to - step, to, pieceOf(turn, PAWN), roleOf(board.at(to)));
    if (rankFor(turn, to) !== LAST_RANK) list.add(move);
    else for (let role = QUEEN; role >= KNIGHT; role--) list.add(promoting(move, role));
  }
}

/** `ahead` is the squares in front of the pawns, and `prey` the men that they may take. */
function addCaptures(position: Position, list: MoveList, half: number, ahead: number, prey: number): void {
  const forward = forwardFor(position.turn);
  const eastward = (ahead << 1) & ~FILE_A & prey;
  const westward = (ahead >> 1) & ~FILE_H & prey;
  if (eastward !== 0) addArrivals(position, list, half, eastward, forward + EAST);
  if (westward !== 0) addArrivals(position, list, half, westward, forward + WEST);
}

function addEnPassant({ board, turn, state: { passed } }: Position, list: MoveList): void {
  const pawn = pieceOf(turn, PAWN);
  const victim = passed - forwardFor(turn);
  for (let from = victim + WEST; from <= victim + EAST; from += 2 * EAST) {
    if (board.at(from) === pawn && aimsAt(pawn, from, passed))
      list.add(moveOf(from, passed, pawn, PAWN) | EN_PASSANT);
  }
}

export function addPawnCapturesAndPromotions(
  position: Position,
  list: MoveList,
  low: number,
  high: number,
): void {
  const { board, turn } = position;
  const { sets } = board;
  const pawnsLow = sets.low(pieceOf(turn, PAWN));
  const pawnsHigh = sets.high(pieceOf(turn, PAWN));
  const aheadLow = advancedLow(turn, pawnsLow, pawnsHigh);
  const aheadHigh = advancedHigh(turn, pawnsLow, pawnsHigh);
  addCaptures(position, list, LOW, aheadLow, low & sets.low(turn ^ 1));
  addCaptures(position, list, HIGH, aheadHigh, high & sets.high(turn ^ 1));

  const crowned =
    turn === WHITE ? aheadHigh & high & ~board.high & TOP : aheadLow & low & ~board.low & BOTTOM;
  if (crowned !== 0) addArrivals(position, list, turn === WHITE ? HIGH : LOW, crowned, forwardFor(turn));
  if (position.state.passed !== NO_SQUARE) addEnPassant(position, list);
}

export function addPawnPushes(position: Position, list: MoveList, low: number, high: number): void {
  const { board, turn } = position;
  const pawn = pieceOf(turn, PAWN);
  const forward = forwardFor(turn);
  const pawnsLow = board.sets.low(pawn);
  const pawnsHigh = board.sets.high(pawn);
  const freeLow = advancedLow(turn, pawnsLow, pawnsHigh) & ~board.low;
  const freeHigh = advancedHigh(turn, pawnsLow, pawnsHigh) & ~board.high;
  addArrivals(position, list, LOW, freeLow & low & ~BOTTOM, forward);
  addArrivals(position, list, HIGH, freeHigh & high & ~TOP, forward);

  const leaps =
    turn === WHITE ? (freeLow << 8) & TOP & low & ~board.low : (freeHigh >> 8) & BOTTOM & high & ~board.high;
  for (let left = leaps; left !== 0; left ^= 1 << topOf(left)) {
    const to = turn * HIGH + topOf(left);
    list.add(moveOf(to - 2 * forward, to, pawn, 0) | DOUBLE_STEP);
  }
}
