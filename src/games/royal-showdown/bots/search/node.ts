/*
 * Principal-variation search. The first move of a node is searched in full, and the rest only far enough to
 * show that they are no better. `expectsCut` marks a node where one good move is likely to end the search.
 */

import { isDrawn } from '../board/draws';
import { givesCheck, isLegal } from '../board/legal';
import { isQuiet, NO_MOVE } from '../board/moves';
import { BLACK, WHITE } from '../board/pieces';
import { hasPieces } from '../evaluation/material';
import type { Context, Frame } from './context';
import { appraise, learnFromCut, record } from './learning';
import { ALL_QUIETS, QUIET_CHECKS } from './move-picker';
import { areQuietsHopeless, isHopeless, isSafeCheck, meritOf, reductionFor } from './pruning';
import { quiesce } from './quiescence';
import { DRAW, flip, INFINITE, isMate, MATE, MAX_PLY, UNKNOWN } from './scores';
import { AT_LEAST, AT_MOST } from './transposition-table';

const DEEPEST_STANDING_CUT = 7;
const STANDING_MARGIN_PER_DEPTH = 58;
const IMPROVING_MARGIN = 35;
const DEEPEST_RAZOR = 2;
const RAZOR_MARGIN_PER_DEPTH = 220;
const SHALLOWEST_PASS = 3;
const PASS_REDUCTION = 4;
/** A pass is searched a ply less for each such lead. */
const PASS_LEAD_PER_PLY = 200;
const MOST_PLIES_FOR_LEAD = 3;
const SHALLOWEST_UNGUIDED_CUT = 3;
const SHALLOWEST_SINGULAR = 6;
const SINGULAR_DEPTH_GRACE = 3;
const SINGULAR_MARGIN_PER_DEPTH = 2;
const LONELY_MARGIN = 40;
const SHALLOWEST_REDUCTION = 3;
/* In half plies, how much less these moves are reduced. */
const CHECK_PROMISE = 3;
const CAPTURE_PROMISE = 2;
/** The table knows nothing of the fifty-move count, so it is not trusted near the end of it. */
const LAST_TRUSTED_QUIET_PLY = 88;

/** Searches the position after a move. The window and the score are those of the side that made it. */
export function searchAfterMove(
  context: Context,
  child: Frame,
  depth: number,
  alpha: number,
  beta: number,
  expectsCut: boolean,
): number {
  return flip(search(context, child, depth, flip(beta), flip(alpha), expectsCut));
}

/**
 * Reverse futility and null-move pruning: a score of at least `beta` if the side to move is so far ahead
 * that it could stand still, or even pass.
 */
function scoreWithoutMoving(context: Context, frame: Frame, depth: number, beta: number): number {
  const { position } = context;
  const standing = frame.entry.refine(frame.evaluation);
  if (standing < beta || isMate(standing) || isMate(beta)) return UNKNOWN;
  const margin = STANDING_MARGIN_PER_DEPTH * depth - (frame.isImproving ? IMPROVING_MARGIN : 0);
  if (depth <= DEEPEST_STANDING_CUT && standing - margin >= beta) return (standing + beta) >> 1;

  if (depth < SHALLOWEST_PASS || position.state.move === NO_MOVE) return UNKNOWN;
  // With only pawns, having to move is often the whole trouble.
  if (!hasPieces(position.board, WHITE) || !hasPieces(position.board, BLACK)) return UNKNOWN;
  const forLead = Math.min(MOST_PLIES_FOR_LEAD, ((standing - beta) / PASS_LEAD_PER_PLY) | 0);
  const reduction = PASS_REDUCTION + (depth >> 2) + forLead;
  position.pass();
  const score = searchAfterMove(context, frame.child, depth - reduction, beta - 1, beta, false);
  position.retreat();
  return score >= beta && isMate(score) ? beta : score;
}

/**
 * The plies to add to the remembered move: some if it is far better than every other, and fewer than none
 * if another is good enough as well.
 */
function singularExtension(
  context: Context,
  frame: Frame,
  depth: number,
  beta: number,
  expectsCut: boolean,
): number {
  const { move, score, bound, depth: knownDepth } = frame.entry;
  if (depth < SHALLOWEST_SINGULAR || move === NO_MOVE || frame.excluded !== NO_MOVE) return 0;
  if (!(bound & AT_LEAST) || knownDepth < depth - SINGULAR_DEPTH_GRACE || isMate(score)) return 0;
  const bar = score - SINGULAR_MARGIN_PER_DEPTH * depth;
  frame.excluded = move;
  const secondBest = searchMoves(context, frame, (depth - 1) >> 1, bar - 1, bar, expectsCut);
  frame.excluded = NO_MOVE;
  if (secondBest < bar) return secondBest < bar - LONELY_MARGIN && frame.ply < context.rootDepth ? 2 : 1;
  if (bar >= beta) return -2;
  return score >= beta ? -1 : 0;
}

/** In half plies, how much less than usual the late moves of a node are reduced. */
function promiseOf({ entry, isImproving }: Frame, isPrincipal: boolean, expectsCut: boolean): number {
  const doubts = 3 * Number(expectsCut) + Number(!isImproving) + Number(!isQuiet(entry.move));
  return Number(isPrincipal) - doubts;
}

/** Scores a move that was just made and is not its node's first: cheaply, and again only if it looks better. */
export function searchLateMove(
  context: Context,
  child: Frame,
  depth: number,
  reduction: number,
  alpha: number,
  beta: number,
): number {
  let score = searchAfterMove(context, child, depth - reduction, alpha, alpha + 1, true);
  if (score > alpha && reduction > 0) score = searchAfterMove(context, child, depth, alpha, alpha + 1, false);
  if (score > alpha && score < beta) score = searchAfterMove(context, child, depth, alpha, beta, false);
  return score;
}

function searchMoves(
  context: Context,
  frame: Frame,
  depth: number,
  alpha: number,
  beta: number,
  expectsCut: boolean,
): number {
  const { position, budget } = context;
  const { picker, tried, child, excluded, ply } = frame;
  const isPrincipal = beta - alpha > 1;
  const mayExtend = ply < 2 * context.rootDepth;
  const remembered = frame.entry.move;
  const extension = mayExtend ? singularExtension(context, frame, depth, beta, expectsCut) : 0;
  const promise = promiseOf(frame, isPrincipal, expectsCut);
  const mayPrune = hasPieces(position.board, position.turn);
  let floor = alpha;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let seen = 0;

  tried.length = 0;
  picker.start(position, remembered, ALL_QUIETS);
  for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
    if (move === excluded || !isLegal(position, move)) continue;
    seen++;
    const checks = givesCheck(position, move);
    const merit = meritOf(context, move);
    // Nothing is skipped until some move is known to avoid mate.
    if (mayPrune && !(best < 0 && isMate(best))) {
      if (areQuietsHopeless(frame, depth, seen, floor)) {
        picker.quiets = QUIET_CHECKS;
        if (isQuiet(move) && !checks) continue;
      }
      if (isHopeless(position, move, checks, merit, depth)) continue;
    }

    const isReducible =
      depth >= SHALLOWEST_REDUCTION && seen > 1 && (isQuiet(move) || picker.isAtBadCaptures);
    const leniency = (checks ? CHECK_PROMISE : 0) + (isQuiet(move) ? 0 : CAPTURE_PROMISE);
    const reduction = isReducible ? reductionFor(depth, seen, merit, promise + leniency) : 0;
    const isForcing = checks && mayExtend && isSafeCheck(position, move);
    const nextDepth = depth - 1 + (move === remembered && extension !== 0 ? extension : Number(isForcing));
    position.make(move);
    const score =
      seen === 1
        ? searchAfterMove(context, child, nextDepth, floor, beta, !isPrincipal && !expectsCut)
        : searchLateMove(context, child, nextDepth, reduction, floor, beta);
    position.unmake();
    if (budget.isSpent) return DRAW;

    best = Math.max(best, score);
    if (score > floor) {
      floor = score;
      bestMove = move;
      if (isPrincipal) frame.adopt(move);
      if (score >= beta) {
        learnFromCut(context, frame, move, depth);
        break;
      }
    }
    tried.add(move);
    if (mayPrune && !isMate(best) && areQuietsHopeless(frame, depth, seen + 1, floor))
      picker.quiets = QUIET_CHECKS;
  }

  if (excluded !== NO_MOVE) return seen === 0 ? alpha : best;
  if (seen === 0) return position.isInCheck ? ply - MATE : DRAW;
  const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  record(context, frame, depth, bound, best, bestMove);
  return best;
}

/** The score of the position, if it lies between `alpha` and `beta`; otherwise a bound beyond one of them. */
function search(
  context: Context,
  frame: Frame,
  depth: number,
  alpha: number,
  beta: number,
  expectsCut: boolean,
): number {
  const { position } = context;
  const { entry, ply } = frame;
  frame.line.length = 0;
  if (isDrawn(position, ply)) return DRAW;
  if (depth <= 0 || ply >= MAX_PLY) return quiesce(context, frame, alpha, beta, QUIET_CHECKS);
  context.budget.spendNode();
  // No mate from here can be quicker than one that is already found.
  if (MATE - ply - 1 <= alpha) return alpha;
  if (ply - MATE >= beta) return beta;

  const isPrincipal = beta - alpha > 1;
  context.table.read(position.state, ply, entry);
  const isKnown = entry.depth >= depth && entry.settles(alpha, beta);
  if (isKnown && !isPrincipal && position.state.quietPlies <= LAST_TRUSTED_QUIET_PLY) return entry.score;

  appraise(context, frame);
  frame.child.picker.killer = NO_MOVE;
  if (!isPrincipal && !position.isInCheck) {
    // So far behind, only a capture or a check can help.
    if (
      depth <= DEEPEST_RAZOR &&
      frame.evaluation + RAZOR_MARGIN_PER_DEPTH * depth < alpha &&
      !isMate(alpha)
    ) {
      const salvaged = quiesce(context, frame, alpha, beta, QUIET_CHECKS);
      if (salvaged <= alpha) return salvaged;
    }
    const score = scoreWithoutMoving(context, frame, depth, beta);
    if (score >= beta) return score;
  }
  // With no remembered move to try first, a shallower search finds one for next time.
  const isUnguided = entry.move === NO_MOVE && depth >= SHALLOWEST_UNGUIDED_CUT && !position.isInCheck;
  return searchMoves(context, frame, isUnguided ? depth - 1 : depth, alpha, beta, expectsCut);
}
