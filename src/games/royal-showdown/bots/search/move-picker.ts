import { gainsAtLeast, worthOf } from '../board/exchange';
import { CAPTURES_AND_PROMOTIONS, generate, generateChecks, QUIET_MOVES } from '../board/generate';
import { givesCheck } from '../board/legal';
import { MoveList } from '../board/move-list';
import {
  capturedBy,
  CASTLING,
  EN_PASSANT,
  fromOf,
  MAX_MOVES,
  moverOf,
  NO_MOVE,
  pieceIn,
  promotionOf,
  toOf,
} from '../board/moves';
import type { Move } from '../board/moves';
import { EMPTY, pieceOf, QUEEN, sideOf } from '../board/pieces';
import type { Position } from '../board/position';
import { Dangers } from './dangers';
import type { History } from './history';

/* The stages, in order. */
const REMEMBERED = 0;
const LISTING_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const LISTING_QUIETS = 3;
const QUIETS = 4;
const BAD_CAPTURES = 5;

/* Which quiet moves are wanted. */
export const NO_QUIETS = 0;
export const QUIET_CHECKS = 1;
export const ALL_QUIETS = 2;

/** Makes the victim matter more than a capture's history. */
const VICTIM_WEIGHT = 32;

/** Needed only while one node's moves are rated, so all pickers share it. */
const dangers = new Dangers();

/** Guards against a remembered move that belongs to another position with the same key. */
function fits({ board, turn, state }: Position, move: Move): boolean {
  if (board.at(fromOf(move)) !== pieceIn(move) || sideOf(pieceIn(move)) !== turn) return false;
  if (move & EN_PASSANT) return toOf(move) === state.passed;
  return board.at(toOf(move)) === (capturedBy(move) ? pieceOf(turn ^ 1, capturedBy(move)) : EMPTY);
}

/** Whether a quiet move from another position can be made in this one. */
function isPlayable(position: Position, move: Move): boolean {
  if (move === NO_MOVE || move & CASTLING || position.isInCheck) return false;
  return fits(position, move) && position.board.isClearBetween(fromOf(move), toOf(move));
}

/** Hands out a position's moves, likeliest first. Most nodes end early, so it lists each kind only when due. */
export class MovePicker {
  /** The quiet move that last refuted a position at this ply. */
  killer: Move = NO_MOVE;
  /** Can be narrowed midway, once the remaining quiet moves are not worth a look. */
  quiets = ALL_QUIETS;
  private wantsBadCaptures = true;
  private stage = REMEMBERED;
  private remembered: Move = NO_MOVE;
  private givenKiller: Move = NO_MOVE;
  private cursor = 0;
  private readonly list = new MoveList();
  private readonly ratings = new Int32Array(MAX_MOVES);
  private readonly badCaptures = new MoveList();

  constructor(private readonly history: History) {}

  /** Captures that lose material are given only along with all the quiet moves. */
  start(position: Position, remembered: Move, quiets: number): void {
    this.remembered = remembered !== NO_MOVE && fits(position, remembered) ? remembered : NO_MOVE;
    this.stage = this.remembered === NO_MOVE ? LISTING_CAPTURES : REMEMBERED;
    this.givenKiller = NO_MOVE;
    this.quiets = quiets;
    this.wantsBadCaptures = quiets === ALL_QUIETS;
  }

  get isAtBadCaptures(): boolean {
    return this.stage === BAD_CAPTURES;
  }

  /** NO_MOVE when there are no more. A move may still be illegal. */
  next(position: Position): Move {
    if (this.stage === REMEMBERED) {
      this.stage = LISTING_CAPTURES;
      return this.remembered;
    }
    if (this.stage === LISTING_CAPTURES) this.listCaptures(position);
    if (this.stage === GOOD_CAPTURES) {
      for (let move = this.takeBest(); move !== NO_MOVE; move = this.takeBest()) {
        const isUnderpromotion = promotionOf(move) !== 0 && promotionOf(move) !== QUEEN;
        if (!isUnderpromotion && gainsAtLeast(position, move, 0)) return move;
        this.badCaptures.add(move);
      }
      this.stage = LISTING_QUIETS;
      const { killer } = this;
      if (this.quiets === ALL_QUIETS && killer !== this.remembered && isPlayable(position, killer)) {
        return (this.givenKiller = killer);
      }
    }
    if (this.stage === LISTING_QUIETS) {
      this.stage = QUIETS;
      if (this.quiets === QUIET_CHECKS) generateChecks(position, this.list);
      if (this.quiets === ALL_QUIETS) this.listQuiets(position);
    }
    if (this.stage === QUIETS) {
      const move = this.quiets === ALL_QUIETS ? this.takeBest() : this.takeCheck(position);
      if (move !== NO_MOVE) return move;
      this.stage = BAD_CAPTURES;
      this.cursor = 0;
    }
    const hasMore = this.wantsBadCaptures && this.cursor < this.badCaptures.length;
    return hasMore ? this.badCaptures.at(this.cursor++) : NO_MOVE;
  }

  private listCaptures(position: Position): void {
    const { list, ratings, history } = this;
    this.stage = GOOD_CAPTURES;
    this.cursor = 0;
    this.badCaptures.length = 0;
    list.length = 0;
    generate(position, list, CAPTURES_AND_PROMOTIONS);
    for (let index = 0; index < list.length; index++) {
      const move = list.at(index);
      const gain = worthOf(capturedBy(move)) + worthOf(promotionOf(move));
      ratings[index] = (gain - moverOf(move)) * VICTIM_WEIGHT + (history.ofCapture(move) >> 2);
    }
  }

  private listQuiets(position: Position): void {
    generate(position, this.list, QUIET_MOVES);
    const { list, ratings, history } = this;
    const { board, turn, state } = position;
    dangers.read(board, turn ^ 1);
    const replyRow = history.rowAfter(state.move);
    const sequelRow = history.rowAfter(state.previous?.move ?? NO_MOVE);
    for (let index = this.cursor; index < list.length; index++) {
      const move = list.at(index);
      ratings[index] = history.ofQuiet(move, replyRow, sequelRow) + dangers.shedBy(move);
    }
  }

  private isNew(move: Move): boolean {
    return move !== this.remembered && move !== this.givenKiller;
  }

  private takeCheck(position: Position): Move {
    while (this.quiets === QUIET_CHECKS && this.cursor < this.list.length) {
      const move = this.list.at(this.cursor++);
      if (givesCheck(position, move) && this.isNew(move)) return move;
    }
    return NO_MOVE;
  }

  /** One step of a selection sort, as the rest of the order is seldom needed. */
  private takeBest(): Move {
    const { list, ratings } = this;
    while (this.cursor < list.length) {
      const first = this.cursor++;
      let best = first;
      let bestRating = ratings[first] ?? 0;
      for (let index = first + 1; index < list.length; index++) {
        const rating = ratings[index] ?? 0;
        if (rating <= bestRating) continue;
        best = index;
        bestRating = rating;
      }
      const move = list.at(best);
      list.moves[best] = list.at(first);
      ratings[best] = ratings[first] ?? 0;
      if (this.isNew(move)) return move;
    }
    return NO_MOVE;
  }
}
