/* How much of its lead a side can hope to turn into a win. */

import { distanceBetween } from '../board/geometry';
import { MINOR_FORCE, PAWN, pieceOf, ROOK_FORCE } from '../board/pieces';
import { countBoth, FILE_A, FILE_H, LIGHT_SQUARES, QUEENSIDE } from '../board/sets';
import { shadeOf, squareAt } from '../board/squares';
import type { EvaluationContext } from './context';
import { canForceMate } from './hunt';
import { hasPieces } from './material';
import type { Tally } from './tally';
import * as terms from './terms';

/** A lead counts for this many parts of itself, unless something says otherwise. */
export const FULL_CHANCES = 128;
const SLIM_CHANCES = 16;
const MOST_COUNTED = 3;

/** 1 if its bishops are all on light squares, 0 if all on dark, and -1 if it has both or neither. */
function bishopShade({ low, high }: EvaluationContext): number {
  const bishops = low.bishops | high.bishops;
  const isOnLight = (bishops & LIGHT_SQUARES) !== 0;
  return isOnLight === ((bishops & ~LIGHT_SQUARES) !== 0) ? -1 : Number(isOnLight);
}

/** Rook's pawns cannot drive a king from their corner, even with a bishop of the other colour. */
function isCornerHeld(us: EvaluationContext, them: EvaluationContext): boolean {
  const pawns = us.low.pawns | us.high.pawns;
  if (pawns & ~FILE_A && pawns & ~FILE_H) return false;
  const corner = squareAt(pawns & FILE_A ? 0 : 7, 7 * them.side);
  const force = us.board.forceOf(us.side);
  const isWrongBishop = force === MINOR_FORCE && bishopShade(us) === (shadeOf(corner) ^ 1);
  return (isWrongBishop || force === 0) && distanceBetween(them.king, corner) <= 1;
}

/** The most that the leader's chances can be, by the endings that every primer calls drawn. */
export function chancesByRule(us: EvaluationContext, them: EvaluationContext): number {
  const { board, side } = us;
  if (board.count(pieceOf(side, PAWN)) > 0) return isCornerHeld(us, them) ? 0 : FULL_CHANCES;
  if (!canForceMate(board, side)) return 0;
  return board.forceOf(side) - board.forceOf(them.side) <= MINOR_FORCE ? SLIM_CHANCES : FULL_CHANCES;
}

function countKindOfEnding(
  us: EvaluationContext,
  them: EvaluationContext,
  chances: Tally,
  extraPawns: number,
): void {
  const force = us.board.forceOf(us.side);
  if (force !== us.board.forceOf(them.side)) return;
  const shade = bishopShade(us);
  if (shade >= 0 && bishopShade(them) === (shade ^ 1)) {
    const isPure = force === MINOR_FORCE;
    chances.add(
      (isPure ? terms.CHANCES_OPPOSITE_BISHOPS : terms.CHANCES_OPPOSITE_BISHOPS_AND_MORE) + extraPawns,
    );
  } else if (force === 0) chances.add(terms.CHANCES_PAWN_ENDING + extraPawns);
  else if (force === MINOR_FORCE) chances.add(terms.CHANCES_MINOR_ENDING + extraPawns);
  else if (force === ROOK_FORCE || force === 2 * ROOK_FORCE)
    chances.add(terms.CHANCES_ROOK_ENDING + extraPawns);
}

export function countChances(us: EvaluationContext, them: EvaluationContext, chances: Tally): void {
  const { board, side, low, high } = us;
  const pawns = board.count(pieceOf(side, PAWN));
  const files = low.pawns | high.pawns;
  chances.clear();
  chances.add(terms.CHANCES_BY_PAWNS + pawns);
  chances.add(terms.CHANCES_BY_PASSERS + Math.min(MOST_COUNTED, countBoth(low.passers, high.passers)));
  if (files & QUEENSIDE && files & ~QUEENSIDE) chances.add(terms.CHANCES_ON_BOTH_WINGS);
  const isLastPawn =
    pawns === 1 && hasPieces(board, them.side) && board.forceOf(side) <= board.forceOf(them.side) + 1;
  if (isLastPawn) chances.add(terms.CHANCES_LAST_PAWN);

  const extraPawns = pawns - board.count(pieceOf(them.side, PAWN));
  countKindOfEnding(us, them, chances, Math.max(0, Math.min(MOST_COUNTED, extraPawns)));
}
