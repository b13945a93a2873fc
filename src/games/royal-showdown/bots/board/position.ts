import { Board } from './board';
import { rookCorner } from './castling';
import { directionOf, NO_DIRECTION } from './geometry';
import {
  capturedBy,
  CASTLING,
  DOUBLE_STEP,
  EN_PASSANT,
  fromOf,
  moveOf,
  NO_MOVE,
  pieceIn,
  promotionOf,
  reversed,
  SIDE_EFFECTS,
  toOf,
} from './moves';
import type { Move } from './moves';
import { pieceOf, ROOK, sideOf, WHITE } from './pieces';
import type { Piece, Side } from './pieces';
import { forwardFor, NO_SQUARE } from './squares';
import type { Square } from './squares';
import { NOT_ASKED, State } from './state';

/** A board, the side to move and the moves that led here. Making and unmaking allocate nothing. */
export class Position {
  readonly board = new Board();
  turn: Side = WHITE;
  state = new State(null);

  /** The square of a piece that gives check, or NO_SQUARE. */
  get checker(): Square {
    const { state } = this;
    return state.checker === NOT_ASKED ? (state.checker = this.findChecker()) : state.checker;
  }

  get isInCheck(): boolean {
    return this.checker !== NO_SQUARE;
  }

  /** The move must be legal. */
  make(move: Move): void {
    this.turn ^= 1;
    this.state = this.state.after(move);
    if (move & SIDE_EFFECTS) this.makeWithSideEffects(move);
    else this.board.shift(move);
  }

  unmake(): void {
    const { move } = this.state;
    this.retreat();
    if (move & SIDE_EFFECTS & ~DOUBLE_STEP) this.unmakeWithSideEffects(move);
    else this.board.shift(reversed(move));
  }

  /** Gives the other side the move, which the search does to see whether it has a threat. */
  pass(): void {
    const state = this.state.follow(NO_MOVE);
    this.state = state;
    this.turn ^= 1;
    state.checker = NO_SQUARE;
    // Nothing before a pass counts as a repetition.
    state.quietPlies = 0;
  }

  /** Takes back a pass, or the bookkeeping of a move. */
  retreat(): void {
    this.state = this.state.previous ?? this.state;
    this.turn ^= 1;
  }

  private makeWithSideEffects(move: Move): void {
    const { board, state } = this;
    const piece = pieceIn(move);
    const side = sideOf(piece);
    const from = fromOf(move);
    const to = toOf(move);
    if (capturedBy(move)) this.capture(pieceOf(side ^ 1, capturedBy(move)), victimSquare(move));
    board.shift(move);

    if (move & DOUBLE_STEP) {
      const passed = (from + to) >> 1;
      if (board.hasPawnAimedAt(passed, side ^ 1)) state.markPassed(passed);
    } else if (promotionOf(move)) {
      this.replace(piece, to, pieceOf(side, promotionOf(move)), to);
    } else if (move & CASTLING) {
      const rook = pieceOf(side, ROOK);
      this.replace(rook, rookCorner(from, to), rook, (from + to) >> 1);
    }
  }

  private unmakeWithSideEffects(move: Move): void {
    const { board, turn } = this;
    const piece = pieceIn(move);
    const from = fromOf(move);
    const to = toOf(move);
    if (promotionOf(move)) {
      board.remove(pieceOf(turn, promotionOf(move)), to);
      board.put(piece, to);
    }
    board.shift(reversed(move));
    if (capturedBy(move)) board.put(pieceOf(turn ^ 1, capturedBy(move)), victimSquare(move));
    if (move & CASTLING) board.shift(moveOf((from + to) >> 1, rookCorner(from, to), pieceOf(turn, ROOK), 0));
  }

  private capture(victim: Piece, square: Square): void {
    this.board.remove(victim, square);
    this.state.togglePiece(victim, square);
    this.state.quietPlies = 0;
    this.state.loseRights(square);
  }

  private replace(old: Piece, oldSquare: Square, piece: Piece, square: Square): void {
    const { board, state } = this;
    board.remove(old, oldSquare);
    state.togglePiece(old, oldSquare);
    board.put(piece, square);
    state.togglePiece(piece, square);
  }

  /** An ordinary move checks only with the piece that moved, or along the line that it left. */
  private findChecker(): Square {
    const { board, turn } = this;
    const { move } = this.state;
    const king = board.kingOf(turn);
    if (move === NO_MOVE || move & (EN_PASSANT | CASTLING)) return board.attackerOf(king, turn ^ 1);
    const to = toOf(move);
    if (board.reaches(board.at(to), to, king)) return to;
    const from = fromOf(move);
    return directionOf(king, from) === NO_DIRECTION ? NO_SQUARE : board.sliderBehind(from, king, turn ^ 1);
  }
}

function victimSquare(move: Move): Square {
  return move & EN_PASSANT ? toOf(move) - forwardFor(sideOf(pieceIn(move))) : toOf(move);
}
