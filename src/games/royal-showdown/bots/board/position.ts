import { Board } from './board';
import { rightsTiedTo, rookCorner } from './castling';
import { stepTowards } from './geometry';
import { highKey, lowKey } from './keys';
import {
  capturedBy,
  CASTLING,
  DOUBLE_STEP,
  EN_PASSANT,
  fromOf,
  moverOf,
  NO_MOVE,
  pieceIn,
  promotionOf,
  SIDE_EFFECTS,
  toOf,
} from './moves';
import type { Move } from './moves';
import { KING, PAWN, pieceOf, ROOK, sideOf, WHITE } from './pieces';
import type { Piece, Side } from './pieces';
import { EAST, forwardFor, NO_SQUARE, WEST } from './squares';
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
    const state = this.advance(move);
    const from = fromOf(move);
    const to = toOf(move);
    const piece = pieceIn(move);
    const role = moverOf(move);
    const lowChange = lowKey(piece, from) ^ lowKey(piece, to);
    state.lowKey ^= lowChange;
    state.highKey ^= highKey(piece, from) ^ highKey(piece, to);
    if (role === PAWN) state.quietPlies = 0;
    if (role === PAWN || role === KING) state.pawnKey ^= lowChange;
    if (role === ROOK || role === KING) this.loseRights(from);

    if (move & SIDE_EFFECTS) this.makeWithSideEffects(move);
    else this.board.shift(piece, from, to);
  }

  unmake(): void {
    const { move } = this.state;
    this.retreat();
    if (move & SIDE_EFFECTS) this.unmakeWithSideEffects(move);
    else this.board.shift(pieceIn(move), toOf(move), fromOf(move));
  }

  /** Gives the other side the move, which the search does to see whether it has a threat. */
  pass(): void {
    const state = this.advance(NO_MOVE);
    state.checker = NO_SQUARE;
    // Nothing before a pass counts as a repetition.
    state.quietPlies = 0;
  }

  /** Takes back a pass, or the bookkeeping of a move. */
  retreat(): void {
    this.state = this.state.previous ?? this.state;
    this.turn ^= 1;
  }

  private advance(move: Move): State {
    this.turn ^= 1;
    return (this.state = this.state.follow(move));
  }

  private makeWithSideEffects(move: Move): void {
    const { board, state } = this;
    const piece = pieceIn(move);
    const side = sideOf(piece);
    const from = fromOf(move);
    const to = toOf(move);
    if (capturedBy(move)) this.capture(pieceOf(side ^ 1, capturedBy(move)), victimSquare(move));
    board.shift(piece, from, to);

    if (move & DOUBLE_STEP) {
      const enemy = pieceOf(side ^ 1, PAWN);
      if (board.at(to + EAST) === enemy || board.at(to + WEST) === enemy) state.markPassed((from + to) >> 1);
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
    board.shift(piece, to, from);
    if (capturedBy(move)) board.put(pieceOf(turn ^ 1, capturedBy(move)), victimSquare(move));
    if (move & CASTLING) board.shift(pieceOf(turn, ROOK), (from + to) >> 1, rookCorner(from, to));
  }

  private capture(victim: Piece, square: Square): void {
    this.board.remove(victim, square);
    this.state.togglePiece(victim, square);
    this.state.quietPlies = 0;
    this.loseRights(square);
  }

  private replace(old: Piece, oldSquare: Square, piece: Piece, square: Square): void {
    const { board, state } = this;
    board.remove(old, oldSquare);
    state.togglePiece(old, oldSquare);
    board.put(piece, square);
    state.togglePiece(piece, square);
  }

  private loseRights(square: Square): void {
    const { state } = this;
    const lost = state.castling & rightsTiedTo(square);
    if (lost) state.setCastling(state.castling ^ lost);
  }

  /** An ordinary move checks only with the piece that moved, or along the line that it left. */
  private findChecker(): Square {
    const { board, turn } = this;
    const { move } = this.state;
    const king = board.kingOf(turn);
    if (move === NO_MOVE || move & (EN_PASSANT | CASTLING)) return board.attackerOf(king, turn ^ 1);
    const to = toOf(move);
    if (board.reaches(board.at(to), to, king)) return to;
    const opened = stepTowards(king, fromOf(move));
    return opened === 0 ? NO_SQUARE : board.sliderAlong(king, opened, turn ^ 1);
  }
}

function victimSquare(move: Move): Square {
  return move & EN_PASSANT ? toOf(move) - forwardFor(sideOf(pieceIn(move))) : toOf(move);
}
