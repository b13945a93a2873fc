/* The guesses by which the search skips a move, or looks at it less deeply. Margins are in centipawns. */

import { gainsAtLeast } from '../board/exchange';
import { uncoversCheck } from '../board/legal';
import { isQuiet } from '../board/moves';
import type { Move } from '../board/moves';
import type { Position } from '../board/position';
import type { Context, Frame } from './context';
import { UNKNOWN } from './scores';

const DEEPEST_PRUNING = 8;
const FUTILITY_MARGIN = 80;
const FUTILITY_PER_DEPTH = 80;
const QUIET_LOSS_PER_DEPTH = 75;
const CAPTURE_LOSS_PER_DEPTH = 110;
const DISGRACE_PER_DEPTH = 4500;
const FEWEST_MOVES = 8;

const REDUCTION_BASE = 1.45;
const REDUCTION_DIVISOR = 2.1;
/** So much merit is worth one ply. */
const MERIT_PER_PLY = 9000;
const TABLE_SIZE = 64;

/** Close to the natural logarithm, and the same in every browser. */
function logarithmOf(whole: number): number {
  let area = 0;
  for (let step = 1; step < whole; step++) area += 1 / (step + 0.5);
  return area;
}

const LOGARITHMS = Float64Array.from({ length: TABLE_SIZE }, (_, whole) => logarithmOf(whole));

function usualReduction(depth: number, searched: number): number {
  const byDepth = LOGARITHMS[Math.min(depth, TABLE_SIZE - 1)] ?? 0;
  const byLateness = LOGARITHMS[Math.min(searched + 1, TABLE_SIZE - 1)] ?? 0;
  return REDUCTION_BASE + (byDepth * byLateness) / REDUCTION_DIVISOR;
}

/** A quiet move's standing in the history; 0 for any other. */
export function meritOf({ position, history }: Context, move: Move): number {
  if (!isQuiet(move)) return 0;
  const { state } = position;
  const sequelRow = history.rowAfter(state.previous?.move ?? 0);
  return history.ofQuiet(move, history.rowAfter(state.move), sequelRow);
}

/** Whether so many moves have failed, or the score is so far below `alpha`, that no other quiet move will do. */
export function areQuietsHopeless(frame: Frame, depth: number, seen: number, alpha: number): boolean {
  if (seen >= (FEWEST_MOVES + depth * depth) >> (frame.isImproving ? 0 : 1)) return true;
  if (depth > DEEPEST_PRUNING || frame.evaluation === UNKNOWN) return false;
  const likelyDepth = Math.max(0, depth - (usualReduction(depth, seen) | 0));
  return frame.evaluation + FUTILITY_MARGIN + FUTILITY_PER_DEPTH * likelyDepth <= alpha;
}

/** Whether a move loses too much, or has failed too often. */
export function isHopeless(
  position: Position,
  move: Move,
  checks: boolean,
  merit: number,
  depth: number,
): boolean {
  // A sacrifice with check is quick to refute, and is how most mates begin.
  if (depth > (checks ? 1 : DEEPEST_PRUNING)) return false;
  if (checks && uncoversCheck(position, move)) return false;
  if (checks || !isQuiet(move)) return !gainsAtLeast(position, move, -CAPTURE_LOSS_PER_DEPTH * depth);
  return merit < -DISGRACE_PER_DEPTH * depth || !gainsAtLeast(position, move, -QUIET_LOSS_PER_DEPTH * depth);
}

/** A check earns another ply, unless it gives the piece away. One that is uncovered leaves no time to take it. */
export function isSafeCheck(position: Position, check: Move): boolean {
  return uncoversCheck(position, check) || gainsAtLeast(position, check, 0);
}

/** Late-move reduction: how many plies less a move gets at first. `promise` is in half plies. */
export function reductionFor(depth: number, searched: number, merit: number, promise: number): number {
  const reduction = (usualReduction(depth, searched) - merit / MERIT_PER_PLY - promise / 2) | 0;
  return Math.max(0, Math.min(reduction, depth - 2));
}
