/* What a node takes from the rest of the search, and what it leaves for it. */

import { isQuiet } from '../board/moves';
import type { Move } from '../board/moves';
import type { Context, Frame } from './context';
import { isMate, UNKNOWN } from './scores';
import { AT_LEAST, AT_MOST } from './table';

const REWARD_PER_DEPTH = 170;
const MOST_REWARD = 1700;

/** Fills in the frame's evaluation. Its entry of the table must have been read. */
export function appraise({ position, evaluator, corrections }: Context, frame: Frame): void {
  const { entry } = frame;
  if (position.isInCheck) {
    frame.rawEvaluation = UNKNOWN;
    frame.evaluation = UNKNOWN;
  } else {
    frame.rawEvaluation = entry.bound ? entry.evaluation : evaluator.evaluate(position);
    frame.evaluation = corrections.applyTo(frame.rawEvaluation, position);
  }
  frame.isImproving = frame.evaluation > (frame.parent?.parent?.evaluation ?? UNKNOWN);
}

/** Rewards the move that refuted a position, and penalises those that were tried before it. */
export function learnFromCut({ position, history }: Context, frame: Frame, move: Move, depth: number): void {
  const reward = Math.min(MOST_REWARD, REWARD_PER_DEPTH * depth);
  history.reward(position, move, reward);
  if (isQuiet(move)) frame.picker.killer = move;
  for (let index = 0; index < frame.tried.length; index++) {
    const failed = frame.tried.at(index);
    if (isQuiet(move) || !isQuiet(failed)) history.reward(position, failed, -reward);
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
