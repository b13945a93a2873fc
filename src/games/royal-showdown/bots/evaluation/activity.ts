/* Where the pieces stand and how far they reach. Finding that out also fills in the zones' attacks. */

import { pairOf, RAYS, REVERSED, UP_THE_FILE } from '../board/geometry';
import { BISHOP, BLACK, KNIGHT, PAWN, pieceOf, roleOf, ROOK, WHITE } from '../board/pieces';
import type { Role } from '../board/pieces';
import { reach, reachByAim, reachDiagonally, reachEveryWay, reachStraight } from '../board/reach';
import { besides, countBoth, countOf, FILE_A, LIGHT_SQUARES, topOf } from '../board/sets';
import { fileOf, forwardFor, rankFor, shadeOf } from '../board/squares';
import type { Square } from '../board/squares';
import type { EvaluationContext, Zone } from './context';
import { countPlacement } from './placement';
import * as terms from './terms';

const FIRST_OUTPOST_RANK = 3;
/* The four middle squares. */
const CENTRE_LOW = 0x18000000;
const CENTRE_HIGH = 0x18;
/** A side's second and third ranks, in its own half. */
const HOME_RANKS = 0x00ffff00;

/** Counts the squares in `reach`. */
function countReach(us: EvaluationContext, them: EvaluationContext, role: Role, mobility: number): void {
  const { low, high } = reach;
  us.low.mark(low);
  us.high.mark(high);
  us.standing.add(mobility + countBoth(low & us.low.room, high & us.high.room));
  // A ring is three ranks deep, so its halves never overlap.
  const nearKing = (low & them.low.ring) | (high & them.high.ring);
  if (nearKing === 0) return;
  us.attack.add(terms.ATTACKER + role);
  us.attack.addTimes(terms.ATTACK_ON_RING + role, countOf(nearKing));
}

function countFooting(
  us: EvaluationContext,
  them: EvaluationContext,
  zone: Zone,
  role: Role,
  square: Square,
): void {
  const { side, standing } = us;
  const isBehindPawn = rankFor(side, square) < 6 && roleOf(us.board.at(square + forwardFor(side))) === PAWN;
  if (isBehindPawn) standing.add(terms.MINOR_BEHIND_PAWN);
  if (rankFor(side, square) < FIRST_OUTPOST_RANK) return;
  const front = pairOf(UP_THE_FILE + side * REVERSED, square);
  const chasers = (besides(RAYS.low(front)) & them.low.pawns) | (besides(RAYS.high(front)) & them.high.pawns);
  if (chasers === 0) standing.add((zone.byPawn & (1 << square) ? terms.OUTPOST : terms.IN_HOLE) + role);
}

function countKnight(us: EvaluationContext, square: Square): void {
  reachByAim(pieceOf(us.side, KNIGHT), square);
  us.low.byKnight |= reach.low;
  us.high.byKnight |= reach.high;
}

/** It sees through queens, which it backs up or pins. */
function countBishop(
  { board, low, high, standing }: EvaluationContext,
  them: EvaluationContext,
  square: Square,
): void {
  reachDiagonally(
    square,
    board.low ^ low.queens ^ them.low.queens,
    board.high ^ high.queens ^ them.high.queens,
  );
  low.byBishop |= reach.low;
  high.byBishop |= reach.high;
  if (reach.low & CENTRE_LOW && reach.high & CENTRE_HIGH) standing.add(terms.BISHOP_LONG_DIAGONAL);

  // The high half is moved onto the other colour, so that one count serves both.
  const shade = LIGHT_SQUARES ^ (shadeOf(square) - 1);
  standing.add(terms.BISHOP_PAWNS + countOf((low.pawns & shade) | aRankOver(high.pawns & shade)));
  standing.add(terms.BISHOP_STUCK_PAWNS + countOf((low.stuck & shade) | aRankOver(high.stuck & shade)));
}

function aRankOver(half: number): number {
  return (half << 8) | (half >>> 24);
}

/** It sees through queens and its fellow rook. */
function countRook(
  { board, low, high, standing }: EvaluationContext,
  them: EvaluationContext,
  square: Square,
): void {
  reachStraight(
    square,
    board.low ^ low.rooks ^ low.queens ^ them.low.queens,
    board.high ^ high.rooks ^ high.queens ^ them.high.queens,
  );
  low.byRook |= reach.low;
  high.byRook |= reach.high;

  const file = FILE_A << fileOf(square);
  if ((low.stuck | high.stuck) & file) standing.add(terms.ROOK_BEHIND_STUCK_PAWN);
  if ((low.pawns | high.pawns) & file) return;
  standing.add((them.low.pawns | them.high.pawns) & file ? terms.ROOK_HALF_OPEN_FILE : terms.ROOK_OPEN_FILE);
}

function countQueen({ board, low, high }: EvaluationContext, square: Square): void {
  reachEveryWay(square, board.low, board.high);
  low.byQueen |= reach.low;
  high.byQueen |= reach.high;
}

/** Indexed by role. */
const MOBILITY = Int32Array.of(
  0,
  0,
  terms.KNIGHT_MOBILITY,
  terms.BISHOP_MOBILITY,
  terms.ROOK_MOBILITY,
  terms.QUEEN_MOBILITY,
);

function countPiecesIn(zone: Zone, us: EvaluationContext, them: EvaluationContext): void {
  const pieces = zone.knights | zone.bishops | zone.rooks | zone.queens;
  for (let left = pieces; left !== 0; left ^= 1 << topOf(left)) {
    const square = zone.half + topOf(left);
    const role = roleOf(us.board.at(square));
    if (role === ROOK) countRook(us, them, square);
    else if (role === BISHOP) countBishop(us, them, square);
    else if (role === KNIGHT) countKnight(us, square);
    else countQueen(us, square);
    countReach(us, them, role, MOBILITY[role] ?? 0);
    countPlacement(us, them, role, square);
    if (role <= BISHOP) countFooting(us, them, zone, role, square);
  }
}

/** Pawns that are stuck or still at home take room away, and so do the enemy's pawns by their attacks. */
function findRoom(ours: Zone, theirs: Zone, isHome: boolean): void {
  ours.room = ~(theirs.byPawn | ours.stuck | ours.queens | (isHome ? ours.pawns & HOME_RANKS : 0));
}

export function countActivity(us: EvaluationContext, them: EvaluationContext): void {
  findRoom(us.low, them.low, us.side === WHITE);
  findRoom(us.high, them.high, us.side === BLACK);
  countPiecesIn(us.low, us, them);
  countPiecesIn(us.high, us, them);
}
