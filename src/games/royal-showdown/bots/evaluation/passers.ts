/* Whether the passed pawns can run. Both sides' attacks must be filled in. */

import { distanceBetween, pairOf, RAYS, REVERSED, UP_THE_FILE } from '../board/geometry';
import { EMPTY } from '../board/pieces';
import { topOf } from '../board/sets';
import { forwardFor, rankFor } from '../board/squares';
import type { Square } from '../board/squares';
import type { EvaluationContext, Zone } from './context';
import { hasPieces } from './material';
import * as terms from './terms';

const LAST_RANK = 7;

/** The rule of the square. */
function outrunsKing(
  { side }: EvaluationContext,
  { king }: EvaluationContext,
  square: Square,
  isOnTheMove: boolean,
): boolean {
  const steps = LAST_RANK - rankFor(side, square);
  return steps < distanceBetween(king, square + steps * forwardFor(side)) - (isOnTheMove ? 0 : 1);
}

function hasRookOn({ low, high }: EvaluationContext, ray: number): boolean {
  return ((RAYS.low(ray) & low.rooks) | (RAYS.high(ray) & high.rooks)) !== 0;
}

function controlsAnyOf({ low, high }: EvaluationContext, ray: number): boolean {
  return ((RAYS.low(ray) & (low.men | low.attacked)) | (RAYS.high(ray) & (high.men | high.attacked))) !== 0;
}

function countRun(us: EvaluationContext, them: EvaluationContext, square: Square): void {
  const { side, board, standing } = us;
  const rank = rankFor(side, square);
  const ahead = square + forwardFor(side);
  const forward = UP_THE_FILE + side * REVERSED;
  if (hasRookOn(us, pairOf(forward ^ REVERSED, square))) standing.add(terms.PASSER_OWN_ROOK_BEHIND);
  if (hasRookOn(them, pairOf(forward ^ REVERSED, square))) standing.add(terms.PASSER_ENEMY_ROOK_BEHIND);
  if (board.at(ahead) !== EMPTY) return standing.add(terms.PASSER_BLOCKED + rank);

  if (us.zoneOf(ahead).attacked & (1 << ahead)) standing.add(terms.PASSER_ESCORTED + rank);
  if (them.zoneOf(ahead).attacked & (1 << ahead)) return;
  standing.add(
    (controlsAnyOf(them, pairOf(forward, square)) ? terms.PASSER_FREE : terms.PASSER_CLEAR_RUN) + rank,
  );
}

export function countPassersIn(
  zone: Zone,
  us: EvaluationContext,
  them: EvaluationContext,
  isOnTheMove: boolean,
): void {
  for (let left = zone.passers; left !== 0; left ^= 1 << topOf(left)) {
    const square = zone.half + topOf(left);
    countRun(us, them, square);
    if (!hasPieces(us.board, them.side) && outrunsKing(us, them, square, isOnTheMove)) {
      us.standing.add(terms.PASSER_UNSTOPPABLE);
    }
  }
}
