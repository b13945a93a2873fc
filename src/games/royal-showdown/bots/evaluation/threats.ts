/* What a side is about to win, and the ground that it holds. Both sides' attacks must be filled in. */

import { roleOf, WHITE } from '../board/pieces';
import { advancedHigh, advancedLow, besides, countOf, topOf } from '../board/sets';
import type { EvaluationContext, Zone } from './context';
import * as terms from './terms';

/** The four middle files of a side's own half, less its first rank. */
const WHITE_CAMP = 0x3c3c3c00;
const BLACK_CAMP = 0x003c3c3c;

function countVictims({ board, standing }: EvaluationContext, ours: Zone, theirs: Zone, row: number): void {
  const pieces = theirs.knights | theirs.bishops | theirs.rooks | theirs.queens;
  const victims = (pieces | (theirs.pawns & ~theirs.byPawn)) & ours.attacked;
  const byMinor = ours.byKnight | ours.byBishop;
  const outnumbered = ours.attackedTwice & theirs.attacked & ~theirs.attackedTwice & ~theirs.byPawn;
  for (let left = victims; left !== 0; left ^= 1 << topOf(left)) {
    const place = topOf(left);
    const victim = row + roleOf(board.at(ours.half + place));
    standing.addTimes(terms.PAWN_THREAT + victim, (ours.byPawn >> place) & 1);
    standing.addTimes(terms.MINOR_THREAT + victim, (byMinor >> place) & 1);
    standing.addTimes(terms.ROOK_THREAT + victim, (ours.byRook >> place) & 1);
    standing.addTimes(terms.KING_THREAT + victim, (ours.byKing >> place) & 1);
    standing.addTimes(terms.HANGING + victim, (~theirs.attacked >> place) & 1);
    standing.addTimes(terms.OUTNUMBERED + victim, (outnumbered >> place) & 1);
  }
}

function safePushes(ours: Zone, theirs: Zone): number {
  return ours.ahead & ~(ours.men | theirs.men | theirs.byPawn) & (ours.attacked | ~theirs.attacked);
}

function countPushThreats({ side, low, high, standing }: EvaluationContext, them: EvaluationContext): void {
  const pushesLow = safePushes(low, them.low);
  const pushesHigh = safePushes(high, them.high);
  const preyLow = besides(advancedLow(side, pushesLow, pushesHigh)) & (them.low.men ^ them.low.pawns);
  const preyHigh = besides(advancedHigh(side, pushesLow, pushesHigh)) & (them.high.men ^ them.high.pawns);
  if (preyLow | preyHigh) standing.addTimes(terms.PUSH_THREAT, countOf(preyLow | preyHigh));
}

function contested(ours: Zone, theirs: Zone): number {
  const held = theirs.byPawn | (theirs.attackedTwice & ~ours.attackedTwice);
  return countOf(ours.attacked & theirs.attacked & ~held);
}

function countSpace({ side, low, high, standing }: EvaluationContext, them: EvaluationContext): void {
  const behindLow = advancedLow(side ^ 1, low.pawns, high.pawns);
  const behindHigh = advancedHigh(side ^ 1, low.pawns, high.pawns);
  const space =
    side === WHITE
      ? (behindLow | advancedLow(side ^ 1, behindLow, behindHigh)) & WHITE_CAMP & ~them.low.attacked
      : (behindHigh | advancedHigh(side ^ 1, behindLow, behindHigh)) & BLACK_CAMP & ~them.high.attacked;
  standing.addTimes(terms.SPACE, countOf(space));
  standing.addTimes(terms.CONTESTED, contested(low, them.low) + contested(high, them.high));
}

export function countThreats(us: EvaluationContext, them: EvaluationContext, isOnTheMove: boolean): void {
  const row = isOnTheMove ? terms.ON_THE_MOVE : 0;
  countVictims(us, us.low, them.low, row);
  countVictims(us, us.high, them.high, row);
  countPushThreats(us, them);
  countSpace(us, them);
}
