/* Lists moves by how the pieces go. Some may leave the king in check, which `isLegal` finds out. */

import type { Board } from './board';
import { CASTLES } from './castling';
import { endStep, firstStep, slides, STEPS } from './geometry';
import { CASTLING, DOUBLE_STEP, EN_PASSANT, MAX_MOVES, moveOf, NO_MOVE, promoting } from './moves';
import type { Move } from './moves';
import { EMPTY, flagOf, KING, KNIGHT, PAWN, pieceOf, QUEEN, roleOf } from './pieces';
import type { Piece } from './pieces';
import type { Position } from './position';
import { EAST, forwardFor, rankFor, WEST } from './squares';
import type { Square } from './squares';

/* Which moves to list. The two can be joined with `|`. */
export const CAPTURES_AND_PROMOTIONS = 1;
export const QUIET_MOVES = 2;
export const ALL_MOVES = CAPTURES_AND_PROMOTIONS | QUIET_MOVES;

const HOME_RANK = 1;
const PROMOTING_RANK = 6;

export class MoveList {
  readonly moves = new Int32Array(MAX_MOVES);
  length = 0;

  at(index: number): Move {
    return this.moves[index] ?? NO_MOVE;
  }

  add(move: Move): void {
    this.moves[this.length++] = move;
  }
}

function addPawnMove(list: MoveList, move: Move, promotes: boolean): void {
  if (!promotes) return list.add(move);
  for (let role = QUEEN; role >= KNIGHT; role--) list.add(promoting(move, role));
}

function addPawnMoves({ board, turn, state }: Position, list: MoveList, kinds: number): void {
  const pawn = pieceOf(turn, PAWN);
  const enemy = flagOf(turn ^ 1);
  const forward = forwardFor(turn);

  for (let index = board.count(pawn) - 1; index >= 0; index--) {
    const from = board.squareOf(pawn, index);
    const ahead = from + forward;
    const rank = rankFor(turn, from);
    const promotes = rank === PROMOTING_RANK;

    if (board.at(ahead) === EMPTY && kinds & (promotes ? CAPTURES_AND_PROMOTIONS : QUIET_MOVES)) {
      addPawnMove(list, moveOf(from, ahead, pawn, 0), promotes);
      const further = ahead + forward;
      if (rank === HOME_RANK && board.at(further) === EMPTY)
        list.add(moveOf(from, further, pawn, 0) | DOUBLE_STEP);
    }
    if (!(kinds & CAPTURES_AND_PROMOTIONS)) continue;
    for (let to = ahead + WEST; to <= ahead + EAST; to += 2 * EAST) {
      const victim = board.at(to);
      if (victim & enemy) addPawnMove(list, moveOf(from, to, pawn, roleOf(victim)), promotes);
      else if (to === state.passed) list.add(moveOf(from, to, pawn, PAWN) | EN_PASSANT);
    }
  }
}

function addPieceMoves(
  board: Board,
  list: MoveList,
  piece: Piece,
  from: Square,
  prey: number,
  withQuiet: boolean,
): void {
  const role = roleOf(piece);
  const isSlider = slides(role);
  for (let index = firstStep(role), end = endStep(role); index < end; index++) {
    const step = STEPS[index] ?? 0;
    let to = from + step;
    let found = board.at(to);
    while (found === EMPTY) {
      if (withQuiet) list.add(moveOf(from, to, piece, 0));
      if (!isSlider) break;
      to += step;
      found = board.at(to);
    }
    if (found & prey) list.add(moveOf(from, to, piece, roleOf(found)));
  }
}

function addCastling({ board, turn, state }: Position, list: MoveList): void {
  for (const { right, side, king, rook, step } of CASTLES) {
    if (side !== turn || !(state.castling & right) || board.firstBeyond(king, step) !== rook) continue;
    if (board.attackerOf(king + step, turn ^ 1)) continue;
    list.add(moveOf(king, king + 2 * step, pieceOf(turn, KING), 0) | CASTLING);
  }
}

/** Adds to whatever the list already holds. */
export function generate(position: Position, list: MoveList, kinds: number): void {
  const { board, turn } = position;
  const prey = kinds & CAPTURES_AND_PROMOTIONS ? flagOf(turn ^ 1) : 0;
  const withQuiet = (kinds & QUIET_MOVES) !== 0;

  addPawnMoves(position, list, kinds);
  for (let role = KNIGHT; role <= KING; role++) {
    const piece = pieceOf(turn, role);
    for (let index = board.count(piece) - 1; index >= 0; index--) {
      addPieceMoves(board, list, piece, board.squareOf(piece, index), prey, withQuiet);
    }
  }
  if (withQuiet && position.state.castling && !position.isInCheck) addCastling(position, list);
}
