/* What a node takes from the rest of the search, and what it leaves for it. */

import { isQuiet, NO_MOVE } from '../board/moves';
import type { Move } from '../board/moves';
import type { Context, Frame } from './context';
import { isMate, UNKNOWN } from './scores';
import { AT_LEAST, AT_MOST } from './transposition-table';

const REWARD_PER_DEPTH = 420;
const MOST_REWARD = 2400;
/** Each side's evaluation counts having the move, so a move that changes nothing seems to lose this much. */
const USUAL_SWING = 30;
const MOST_GLANCE = 60;
const REWARD_PER_CENTIPAWN = 7;

function rewardFor(depth: number): number {
  return Math.min(MOST_REWARD, REWARD_PER_DEPTH * depth);
}

function rewardLastMove({ position: { state }, history }: Context, reward: number): void {
  const { previous, move } = state;
  if (previous && move !== NO_MOVE && isQuiet(move)) history.reward(previous, move, reward);
}

/** A quiet move that lifts the evaluation is worth trying early elsewhere, whatever comes of it here. */
function learnFromGlance(context: Context, { parent, evaluation }: Frame): void {
  if (!parent || parent.evaluation === UNKNOWN) return;
  const gain = USUAL_SWING - evaluation - parent.evaluation;
  rewardLastMove(context, Math.max(-MOST_GLANCE, Math.min(MOST_GLANCE, gain)) * REWARD_PER_CENTIPAWN);
}

/** Fills in the frame's evaluation. Its entry of the table must have been read. */
export function appraise(context: Context, frame: Frame): void {
  const { position, evaluator, corrections } = context;
  const { entry } = frame;
  if (position.isInCheck) {
    frame.rawEvaluation = UNKNOWN;
    frame.evaluation = UNKNOWN;
  } else {
    frame.rawEvaluation = entry.bound ? entry.evaluation : evaluator.evaluate(position);
    frame.evaluation = corrections.applyTo(frame.rawEvaluation, position);
    if (!entry.bound) learnFromGlance(context, frame);
  }
  frame.isImproving = frame.evaluation > (frame.parent?.parent?.evaluation ?? UNKNOWN);
}

/** Rewards the move that refuted a position, and penalises those that were tried before it. */
export function learnFromCut({ position, history }: Context, frame: Frame, move: Move, depth: number): void {
  const reward = rewardFor(depth);
  history.reward(position.state, move, reward);
  if (isQuiet(move)) frame.picker.killer = move;
  for (let index = 0; index < frame.tried.length; index++) {
    const failed = frame.tried.at(index);
    if (isQuiet(move) || !isQuiet(failed)) history.reward(position.state, failed, -reward);
  }
}

export function record(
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
    corrections.learn(position, score - frame.evaluation, depth);
  }
}
