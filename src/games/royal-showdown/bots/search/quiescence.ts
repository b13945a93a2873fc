import { isBare } from '../board/draws';
import { gainsAtLeast, worthOf } from '../board/exchange';
import { givesCheck, isLegal } from '../board/legal';
import { capturedBy, isQuiet, NO_MOVE, promotionOf } from '../board/moves';
import type { Move } from '../board/moves';
import type { Position } from '../board/position';
import type { Context, Frame } from './context';
import { ALL_QUIETS, NO_QUIETS } from './move-picker';
import { DRAW, flip, isMate, MATE, MAX_PLY, UNKNOWN } from './scores';
import { AT_LEAST, AT_MOST } from './transposition-table';

/** What a capture may bring besides its victim. */
const CAPTURE_MARGIN = 130;

/** Whether a check only loses the piece, or a capture cannot make up a shortfall even if it goes well. */
function fallsShort(position: Position, move: Move, shortfall: number): boolean {
  if (isQuiet(move)) return !gainsAtLeast(position, move, 0);
  if (shortfall < CAPTURE_MARGIN || promotionOf(move) || givesCheck(position, move)) return false;
  return worthOf(capturedBy(move)) + CAPTURE_MARGIN <= shortfall || !gainsAtLeast(position, move, 1);
}

/**
 * Plays out the captures at the end of a line, so that no position is judged in the middle of a trade.
 * Its first ply also tries checks, which is how a threat of mate is seen.
 */
export function quiesce(context: Context, frame: Frame, alpha: number, beta: number, quiets: number): number {
  const { position, table, budget } = context;
  const { entry, picker, ply } = frame;
  const { isInCheck } = position;
  budget.spendNode();
  frame.line.length = 0;
  if (ply >= MAX_PLY || isBare(position.board)) return DRAW;

  table.read(position.state, ply, entry);
  if (entry.settles(alpha, beta)) return entry.score;

  let evaluation = UNKNOWN;
  let standing = UNKNOWN;
  let best = ply - MATE;
  if (!isInCheck) {
    evaluation = entry.bound ? entry.evaluation : context.evaluator.evaluate(position);
    // The side to move need not capture at all.
    standing = context.corrections.applyTo(evaluation, position);
    best = entry.refine(standing);
    if (best >= beta) {
      if (!entry.bound) table.write(position.state, ply, 0, AT_LEAST, best, evaluation, NO_MOVE);
      return best;
    }
  }

  let floor = Math.max(alpha, best);
  let bestMove = NO_MOVE;
  picker.start(
    position,
    isInCheck || !isQuiet(entry.move) ? entry.move : NO_MOVE,
    isInCheck ? ALL_QUIETS : quiets,
  );
  for (let move = picker.next(position); move !== NO_MOVE; move = picker.next(position)) {
    if (!isInCheck && fallsShort(position, move, floor - standing)) {
      if (!isQuiet(move))
        best = Math.max(best, Math.min(floor, standing + worthOf(capturedBy(move)) + CAPTURE_MARGIN));
      continue;
    }
    // Once one way out of check is known, those that lose material are not worth a look.
    if (isInCheck && !isMate(best) && !gainsAtLeast(position, move, 0)) continue;
    if (!isLegal(position, move)) continue;
    position.make(move);
    const score = flip(quiesce(context, frame.child, flip(beta), flip(floor), NO_QUIETS));
    position.unmake();
    if (budget.isSpent) return DRAW;

    best = Math.max(best, score);
    if (score <= floor) continue;
    floor = score;
    bestMove = move;
    if (score >= beta) break;
  }
  table.write(position.state, ply, 0, best >= beta ? AT_LEAST : AT_MOST, best, evaluation, bestMove);
  return best;
}
