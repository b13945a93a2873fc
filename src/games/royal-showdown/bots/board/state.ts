import { rightsTiedTo } from './castling';
import { BLACK_TO_MOVE, CASTLING_RIGHTS, highKey, lowKey, PASSED_SQUARE } from './keys';
import { fromOf, NO_MOVE, pieceIn, toOf } from './moves';
import type { Move } from './moves';
import { KING, PAWN, roleOf } from './pieces';
import type { Piece } from './pieces';
import { NO_SQUARE } from './squares';
import type { Square } from './squares';

const TURN_LOW = lowKey(BLACK_TO_MOVE, 0);
const TURN_HIGH = highKey(BLACK_TO_MOVE, 0);

/** Stands for a checker that nobody has looked for yet. */
export const NOT_ASKED: Square = -1;

/** The state that undoing a move cannot work out again. There is one for each ply, so undoing is a step back. */
export class State {
  /** The move that led here; NO_MOVE at the start and after a pass. */
  move: Move = NO_MOVE;
  castling = 0;
  /** The square behind a pawn that has just run past an enemy pawn. */
  passed: Square = NO_SQUARE;
  /** Plies since the last capture or pawn move. */
  quietPlies = 0;
  /** A piece that gives check to the side to move. */
  checker: Square = NOT_ASKED;
  /** What `isLegal` has worked out for all of this position's moves; 0 until it is asked. */
  suspects = 0;
  lowKey = 0;
  highKey = 0;
  /** A key of the pawns and kings alone. */
  pawnKey = 0;
  private next: State | null = null;

  declare readonly previous: State | null;

  constructor(previous: State | null) {
    this.previous = previous;
  }

  /** The state after a move, before any piece has been shifted. Each is made once and then used again. */
  follow(move: Move): State {
    const next = (this.next ??= new State(this));
    next.move = move;
    next.castling = this.castling;
    next.passed = NO_SQUARE;
    next.quietPlies = this.quietPlies + 1;
    next.checker = NOT_ASKED;
    next.suspects = 0;
    next.lowKey = this.lowKey ^ TURN_LOW;
    next.highKey = this.highKey ^ TURN_HIGH;
    next.pawnKey = this.pawnKey;
    if (this.passed !== NO_SQUARE) next.toggle(PASSED_SQUARE, this.passed);
    return next;
  }

  /** The state after a move, but for its side effects. */
  after(move: Move): State {
    const next = this.follow(move);
    const piece = pieceIn(move);
    const from = fromOf(move);
    const to = toOf(move);
    const role = roleOf(piece);
    const lowChange = lowKey(piece, from) ^ lowKey(piece, to);
    next.lowKey ^= lowChange;
    next.highKey ^= highKey(piece, from) ^ highKey(piece, to);
    if (role === PAWN) next.quietPlies = 0;
    if (role === PAWN || role === KING) next.pawnKey ^= lowChange;
    if (next.castling & rightsTiedTo(from)) next.loseRights(from);
    return next;
  }

  /** Adds a fact to the key, or takes it out again. */
  toggle(piece: Piece, square: Square): void {
    this.lowKey ^= lowKey(piece, square);
    this.highKey ^= highKey(piece, square);
  }

  togglePiece(piece: Piece, square: Square): void {
    this.toggle(piece, square);
    if (roleOf(piece) === PAWN || roleOf(piece) === KING) this.pawnKey ^= lowKey(piece, square);
  }

  setCastling(rights: number): void {
    this.toggle(CASTLING_RIGHTS, this.castling);
    this.castling = rights;
    this.toggle(CASTLING_RIGHTS, rights);
  }

  loseRights(square: Square): void {
    const lost = this.castling & rightsTiedTo(square);
    if (lost) this.setCastling(this.castling ^ lost);
  }

  markPassed(square: Square): void {
    this.passed = square;
    this.toggle(PASSED_SQUARE, square);
  }
}
