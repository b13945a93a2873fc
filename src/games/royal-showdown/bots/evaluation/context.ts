import { Board } from '../board/board';
import { AIMS, pairOf } from '../board/geometry';
import { BISHOP, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK } from '../board/pieces';
import type { Side } from '../board/pieces';
import { advancedHigh, advancedLow, besides, HIGH, LOW } from '../board/sets';
import { fileOf, rankOf, squareAt, SQUARES } from '../board/squares';
import type { Square } from '../board/squares';
import type { Tally } from './tally';

const MIRROR_FILES = 7;
const MIRROR_RANKS = 56;

function inner(line: number): number {
  return Math.min(6, Math.max(1, line));
}

/** By a king's square, the middle of the nine squares around it. They never hang over the edge. */
const RING_CENTRES = Uint8Array.from(SQUARES, (king) => squareAt(inner(fileOf(king)), inner(rankOf(king))));

/** One side's sets of squares in one half of the board. Most terms are the same sum over both halves. */
export class Zone {
  men = 0;
  pawns = 0;
  knights = 0;
  bishops = 0;
  rooks = 0;
  queens = 0;
  /** The squares in front of its pawns. */
  ahead = 0;
  /** Its pawns that have a man in their way. */
  stuck = 0;
  /** Its pawns that no other pawn can stop. */
  passers = 0;
  /** The squares around its king. */
  ring = 0;
  /** The squares that its pieces could use. */
  room = 0;

  byPawn = 0;
  byKnight = 0;
  byBishop = 0;
  byRook = 0;
  byQueen = 0;
  byKing = 0;
  attacked = 0;
  attackedTwice = 0;

  /** Its first square. */
  declare readonly half: Square;

  constructor(half: Square) {
    this.half = half;
  }

  mark(attacks: number): void {
    this.attackedTwice |= this.attacked & attacks;
    this.attacked |= attacks;
  }

  /** Leaves only the attacks of the pawns and the king. */
  startAttacks(byKing: number): void {
    this.byPawn = besides(this.ahead);
    this.byKnight = this.byBishop = this.byRook = this.byQueen = 0;
    this.byKing = byKing;
    this.attacked = this.byPawn | byKing;
    this.attackedTwice = this.byPawn & byKing;
  }
}

/** A position as one side sees it. The parts of the evaluation share it, and fill in its attacks. */
export class EvaluationContext<Sum extends Tally = Tally> {
  board = new Board();
  readonly low = new Zone(LOW);
  readonly high = new Zone(HIGH);
  king: Square = 0;
  /** Turns a square, by exclusive or, so that the side plays up the board with its king on the left. */
  turning = 0;
  declare readonly side: Side;
  declare readonly standing: Sum;
  /** On the enemy's king. */
  declare readonly attack: Sum;

  constructor(side: Side, standing: Sum, attack: Sum) {
    this.side = side;
    this.standing = standing;
    this.attack = attack;
  }

  clearTallies(): void {
    this.standing.clear();
    this.attack.clear();
  }

  zoneOf(square: Square): Zone {
    return square < HIGH ? this.low : this.high;
  }

  read(board: Board): void {
    const { side } = this;
    this.board = board;
    this.king = board.kingOf(side);
    this.turning = side * MIRROR_RANKS + (fileOf(this.king) >> 2) * MIRROR_FILES;
    this.readLow();
    this.readHigh();
    this.readPawnsAndKing();
  }

  private readLow(): void {
    const { low, side } = this;
    const { sets } = this.board;
    low.men = sets.low(side);
    low.pawns = sets.low(pieceOf(side, PAWN));
    low.knights = sets.low(pieceOf(side, KNIGHT));
    low.bishops = sets.low(pieceOf(side, BISHOP));
    low.rooks = sets.low(pieceOf(side, ROOK));
    low.queens = sets.low(pieceOf(side, QUEEN));
  }

  private readHigh(): void {
    const { high, side } = this;
    const { sets } = this.board;
    high.men = sets.high(side);
    high.pawns = sets.high(pieceOf(side, PAWN));
    high.knights = sets.high(pieceOf(side, KNIGHT));
    high.bishops = sets.high(pieceOf(side, BISHOP));
    high.rooks = sets.high(pieceOf(side, ROOK));
    high.queens = sets.high(pieceOf(side, QUEEN));
  }

  private readPawnsAndKing(): void {
    const { low, high, side, board, king } = this;
    low.ahead = advancedLow(side, low.pawns, high.pawns);
    high.ahead = advancedHigh(side, low.pawns, high.pawns);
    low.stuck = low.pawns & advancedLow(side ^ 1, board.low, board.high);
    high.stuck = high.pawns & advancedHigh(side ^ 1, board.low, board.high);

    const steps = pairOf(pieceOf(side, KING), king);
    const ring = pairOf(pieceOf(side, KING), RING_CENTRES[king] ?? 0);
    low.startAttacks(AIMS.low(steps));
    high.startAttacks(AIMS.high(steps));
    low.ring = AIMS.low(ring) | low.byKing;
    high.ring = AIMS.high(ring) | high.byKing;
  }
}
