/* How exposed the other side's king is. Both sides' attacks must be filled in. */

import { AIMS, BETWEEN, pairOf } from '../board/geometry';
import { BISHOP, KNIGHT, PAWN, pieceOf, QUEEN, QUEEN_FORCE, roleOf, ROOK, sideOf } from '../board/pieces';
import type { Role } from '../board/pieces';
import { reach, reachByAim, reachDiagonally, reachStraight } from '../board/reach';
import { countBoth, countOf, lastOf, QUEENSIDE, topOf } from '../board/sets';
import { fileOf } from '../board/squares';
import type { EvaluationContext, Zone } from './context';
import * as terms from './terms';

/** An attack is worth the square of its sum, divided by two to this power. */
export const ATTACK_SHIFT = 10;
/** With less force than this, there is no attack to speak of. */
const LEAST_FORCE = QUEEN_FORCE - 1;
/** The first file of the four that make up a king's wing, by the king's file. */
const WINGS = Uint8Array.of(0, 0, 0, 2, 2, 4, 4, 4);

export function worthOfAttack(sum: number): number {
  return sum > 0 ? Math.imul(sum, sum) >> ATTACK_SHIFT : 0;
}

/** The squares that we attack, and that at most their king or their queen guards. */
function weakIn(ours: Zone, theirs: Zone): number {
  return ours.attacked & ~theirs.attackedTwice & (~theirs.attacked | theirs.byKing | theirs.byQueen);
}

function safeIn(ours: Zone, theirs: Zone): number {
  return ~theirs.attacked | (weakIn(ours, theirs) & ours.attackedTwice);
}

/** The squares are those from which a role could give check on its next move. */
function countCheck(
  us: EvaluationContext,
  them: EvaluationContext,
  role: Role,
  fromLow: number,
  fromHigh: number,
): void {
  const low = fromLow & ~us.low.men;
  const high = fromHigh & ~us.high.men;
  if ((low | high) === 0) return;
  const isSafe = ((low & safeIn(us.low, them.low)) | (high & safeIn(us.high, them.high))) !== 0;
  us.attack.add((isSafe ? terms.ATTACK_SAFE_CHECK : terms.ATTACK_UNSAFE_CHECK) + role);
}

function countChecks(us: EvaluationContext, them: EvaluationContext): void {
  const { board, low, high } = us;
  reachByAim(pieceOf(us.side, KNIGHT), them.king);
  countCheck(us, them, KNIGHT, reach.low & low.byKnight, reach.high & high.byKnight);
  reachDiagonally(them.king, board.low, board.high);
  const { low: diagonalsLow, high: diagonalsHigh } = reach;
  countCheck(us, them, BISHOP, diagonalsLow & low.byBishop, diagonalsHigh & high.byBishop);
  reachStraight(them.king, board.low, board.high);
  countCheck(us, them, ROOK, reach.low & low.byRook, reach.high & high.byRook);

  const linesLow = diagonalsLow | reach.low;
  const linesHigh = diagonalsHigh | reach.high;
  countCheck(us, them, QUEEN, linesLow & low.byQueen, linesHigh & high.byQueen);
  us.attack.addTimes(terms.ATTACK_OPEN_LINES, countOf(linesLow | linesHigh));
}

function flightsIn(ours: Zone, theirs: Zone): number {
  return theirs.byKing & ~theirs.men & ~ours.attacked;
}

function guardedIn({ ring, byPawn, byKnight, byBishop }: Zone): number {
  return ring & (byPawn | byKnight | byBishop);
}

/** A ring is three ranks deep, so its halves never overlap. */
function countRing({ low, high, attack }: EvaluationContext, them: EvaluationContext): void {
  const weak = (weakIn(low, them.low) & them.low.ring) | (weakIn(high, them.high) & them.high.ring);
  attack.addTimes(terms.ATTACK_WEAK_SQUARE, countOf(weak));
  attack.addTimes(terms.ATTACK_GUARDED_SQUARE, countOf(guardedIn(them.low) | guardedIn(them.high)));
  attack.add(terms.ATTACK_FLIGHTS + countOf(flightsIn(low, them.low) | flightsIn(high, them.high)));
}

function countWing(us: EvaluationContext, them: EvaluationContext): void {
  const ours = us.zoneOf(them.king);
  const shift = WINGS[fileOf(them.king)] ?? 0;
  const attacked = (ours.attacked >> shift) & QUEENSIDE;
  const attackedTwice = (ours.attackedTwice >> shift) & QUEENSIDE;
  us.attack.addTimes(terms.ATTACK_ON_WING, countOf(attacked | (attackedTwice << 4)));
  us.attack.addTimes(
    terms.ATTACK_WING_DEFENDED,
    countOf((them.zoneOf(them.king).attacked >> shift) & QUEENSIDE),
  );
}

/** Finds each man that stands alone between one of these sliders and the enemy king. */
function countScreens(
  { board, side, standing, attack }: EvaluationContext,
  { king }: EvaluationContext,
  half: number,
  sliders: number,
): void {
  for (let left = sliders; left !== 0; left ^= 1 << topOf(left)) {
    const path = pairOf(king, half + topOf(left));
    const low = BETWEEN.low(path) & board.low;
    const high = BETWEEN.high(path) & board.high;
    if (countBoth(low, high) !== 1) continue;
    const screen = board.at(lastOf(low, high));
    if (sideOf(screen) !== side) standing.add(terms.PIN + roleOf(screen));
    else if (roleOf(screen) !== PAWN) standing.add(terms.DISCOVERY);
    attack.add(terms.ATTACK_PIN);
  }
}

function aimedIn({ bishops, rooks, queens }: Zone, diagonals: number, straights: number): number {
  return (diagonals & (bishops | queens)) | (straights & (rooks | queens));
}

function countPins(us: EvaluationContext, them: EvaluationContext): void {
  const diagonals = pairOf(pieceOf(us.side, BISHOP), them.king);
  const straights = pairOf(pieceOf(us.side, ROOK), them.king);
  const low = aimedIn(us.low, AIMS.low(diagonals), AIMS.low(straights));
  const high = aimedIn(us.high, AIMS.high(diagonals), AIMS.high(straights));
  if (low !== 0) countScreens(us, them, us.low.half, low);
  if (high !== 0) countScreens(us, them, us.high.half, high);
}

export function countKingAttack(us: EvaluationContext, them: EvaluationContext, isOnTheMove: boolean): void {
  const { side, board, attack } = us;
  countPins(us, them);
  if (board.forceOf(side) < LEAST_FORCE) return attack.clear();

  attack.add(terms.ATTACK_BASE);
  if (isOnTheMove) attack.add(terms.ATTACK_ON_THE_MOVE);
  if ((us.low.queens | us.high.queens) === 0) attack.add(terms.ATTACK_WITHOUT_QUEEN);
  else if ((them.low.queens | them.high.queens) === 0) attack.add(terms.ATTACK_UNOPPOSED_QUEEN);
  countChecks(us, them);
  countRing(us, them);
  countWing(us, them);
}
