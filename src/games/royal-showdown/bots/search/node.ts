/*
 * Principal-variation search. The first move of a node is searched in full, and the rest only far enough to
 * show that they are no better. `expectsCut` marks a node where one good move is likely to end the search.
 */

import { FIFTY_MOVES, isBare, isRepeated } from '../board/draws';
import { isLegal, legalMoves } from '../board/legal';
import { isQuiet, NO_MOVE } from '../board/moves';
import type { Move } from '../board/moves';
import type { Position } from '../board/position';
import { hasPieces } from '../evaluation/material';
import type { Context, Frame } from './context';
import { ALL_QUIETS, QUIET_CHECKS } from './picker';
import { hasTriedEnough, isHopeless, isSafeCheck, meritOf, reductionFor } from './pruning';
import { quiesce } from './quiescence';
import { DRAW, flip, INFINITE, isMate, MATE, MAX_PLY, UNKNOWN } from './scores';
import { AT_LEAST, AT_MOST } from './table';

const DEEPEST_STANDING_CUT = 7;
const STANDING_MARGIN_PER_DEPTH = 75;
const SHALLOWEST_PASS = 3;
const PASS_REDUCTION = 4;
/** A pass is searched a ply less for each such lead, up to three. */
const PASS_LEAD_PER_PLY = 200;
const SHALLOWEST_UNGUIDED_CUT = 4;
const SHALLOWEST_SINGULAR = 7;
const SINGULAR_MARGIN_PER_DEPTH = 2;
const SHALLOWEST_REDUCTION = 3;
const REWARD_PER_DEPTH = 170;
const MOST_REWARD = 1700;
/** The table knows nothing of the fifty-move count, so it is not trusted near the end of it. */
const LAST_TRUSTED_QUIET_PLY = 88;

function isDrawn(position: Position, ply: number): boolean {
  if (isRepeated(position, ply) || isBare(position.board)) return true;
  return position.state.quietPlies >= FIFTY_MOVES && (!position.isInCheck || legalMoves(position).length > 0);
}

function appraise({ position, evaluator, corrections }: Context, frame: Frame): void {
  const { entry } = frame;
  if (position.isInCheck) {
    frame.rawEvaluation = UNKNOWN;
    frame.evaluation = UNKNOWN;
  } else {
    frame.rawEvaluation = entry.bound ? entry.evaluation : evaluator.evaluate(position);
    frame.evaluation = frame.rawEvaluation + corrections.for(position);
  }
  frame.isImproving = frame.evaluation > (frame.parent?.parent?.evaluation ?? UNKNOWN);
}

/** A score of at least `beta` if the side to move is so far ahead that it could stand still, or even pass. */
function scoreWithoutMoving(context: Context, frame: Frame, depth: number, beta: number): number {
  const { position } = context;
  const standing = frame.entry.refine(frame.evaluation);
  if (standing < beta || isMate(standing) || isMate(beta)) return UNKNOWN;
  const margin = STANDING_MARGIN_PER_DEPTH * (frame.isImproving ? depth - 0.5 : depth);
  if (depth <= DEEPEST_STANDING_CUT && standing - margin >= beta) return (standing + beta) >> 1;

  if (depth < SHALLOWEST_PASS || position.state.move === NO_MOVE) return UNKNOWN;
  // With only pawns, having to move is often the whole trouble.
  if (!hasPieces(position.board, position.turn) || !hasPieces(position.board, position.turn ^ 1))
    return UNKNOWN;
  const reduction = PASS_REDUCTION + (depth >> 2) + Math.min(3, ((standing - beta) / PASS_LEAD_PER_PLY) | 0);
  position.pass();
  const score = flip(search(context, frame.child, depth - reduction, flip(beta), flip(beta - 1), false));
  position.retreat();
  return score >= beta && isMate(score) ? beta : score;
}

/** Whether the remembered move is far better than every other, and so deserves another ply. */
function isSingular(context: Context, frame: Frame, depth: number, expectsCut: boolean): boolean {
  const { move, score, bound, depth: knownDepth } = frame.entry;
  if (depth < SHALLOWEST_SINGULAR || move === NO_MOVE || frame.excluded !== NO_MOVE) return false;
  if (!(bound & AT_LEAST) || knownDepth < depth - 3 || isMate(score)) return false;
  const bar = score - SINGULAR_MARGIN_PER_DEPTH * depth;
  frame.excluded = move;
  const secondBest = searchMoves(context, frame, (depth - 1) >> 1, bar - 1, bar, expectsCut);
  frame.excluded = NO_MOVE;
  return secondBest < bar;
}

function learnFromCut({ position, history }: Context, frame: Frame, move: Move, depth: number): void {
  const reward = Math.min(MOST_REWARD, REWARD_PER_DEPTH * depth);
  history.reward(position, move, reward);
  if (isQuiet(move)) frame.picker.killer = move;
  for (let index = 0; index < frame.tried.length; index++) {
    const failed = frame.tried.at(index);
    if (isQuiet(move) || !isQuiet(failed)) history.reward(position, failed, -reward);
  }
}

function record(
  context: Context,
  frame: Frame,
  depth: number,
  bound: number,
  score: number,
  move: Move,
): void {
  const { position, table, corrections } = context;
  table.write(position.state, frame.ply, depth, bound, score, frame.rawEvaluation, move);
  // The evaluation is not to blame for what a capture wins, and a bound tells only on its own side.
  const isTelling = bound & (score > frame.evaluation ? AT_LEAST : AT_MOST);
  if (isTelling && isQuiet(move) && !position.isInCheck && !isMate(score)) {
    corrections.learn(position, score - frame.rawEvaluation, depth);
  }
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
  let score = flip(search(context, child, depth - reduction, flip(alpha + 1), flip(alpha), true));
  if (score > alpha && reduction > 0)
    score = flip(search(context, child, depth, flip(alpha + 1), flip(alpha), false));
  if (score > alpha && score < beta)
    score = flip(search(context, child, depth, flip(beta), flip(alpha), false));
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
  const singular = mayExtend && isSingular(context, frame, depth, expectsCut) ? frame.entry.move : NO_MOVE;
  const promise = Number(isPrincipal) - Number(expectsCut) - (frame.isImproving ? 0 : 0.5);
  const mayPrune = hasPieces(position.board, position.turn);
  let floor = alpha;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let seen = 0;

  tried.length = 0;
  picker.start(position, frame.entry.move, ALL_QUIETS);
  for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
    if (move === excluded || !isLegal(position, move)) continue;
    seen++;
    // Nothing is skipped until some move is known to avoid mate.
    if (mayPrune && !(best < 0 && isMate(best))) {
      if (hasTriedEnough(frame, depth, seen)) picker.quiets = QUIET_CHECKS;
      if (isHopeless(context, frame, move, depth, seen, floor)) continue;
    }

    const isReducible = depth >= SHALLOWEST_REDUCTION && seen > 1 && isQuiet(move);
    const reduction = isReducible ? reductionFor(depth, seen, meritOf(context, move), promise) : 0;
    const nextDepth = move === singular || (mayExtend && isSafeCheck(position, move)) ? depth : depth - 1;
    position.make(move);
    const score =
      seen === 1
        ? flip(search(context, child, nextDepth, flip(beta), flip(floor), !isPrincipal && !expectsCut))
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
  }

  if (excluded !== NO_MOVE) return seen === 0 ? alpha : best;
  if (seen === 0) return position.isInCheck ? ply - MATE : DRAW;
  const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  record(context, frame, depth, bound, best, bestMove);
  return best;
}

/** The score of the position, if it lies between `alpha` and `beta`; otherwise a bound beyond one of them. */
export function search(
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
    const score = scoreWithoutMoving(context, frame, depth, beta);
    if (score >= beta) return score;
  }
  // With no remembered move to try first, a shallower search finds one for next time.
  const isUnguided = entry.move === NO_MOVE && depth >= SHALLOWEST_UNGUIDED_CUT;
  return searchMoves(context, frame, isUnguided ? depth - 1 : depth, alpha, beta, expectsCut);
}
