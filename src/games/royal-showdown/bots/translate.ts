/* Between the referee's terms and the engine's. */

import { moveOfText, textOfMove } from '../rules/move-text';
import { tryMove } from '../rules/referee';
import type { BoardMove, Move as MatchMove } from '../rules/types';
import { positionAt } from './board/fen';
import { moveNamed } from './board/legal';
import { moveText } from './board/moves';
import type { Move } from './board/moves';
import type { Position } from './board/position';

/** A position with the moves that led to it, which repetitions depend on. */
export interface Line {
  readonly start: string;
  readonly plies: readonly BoardMove[];
}

export function engineMove(position: Position, ply: BoardMove): Move {
  const move = moveNamed(position, textOfMove(ply));
  if (!move) throw new Error(`The engine does not allow ${textOfMove(ply)}, which the referee did`);
  return move;
}

export function positionAfter({ start, plies }: Line): Position {
  const position = positionAt(start);
  for (const ply of plies) position.make(engineMove(position, ply));
  return position;
}

export function boardMove(move: Move): BoardMove {
  return moveOfText(moveText(move));
}

/** The move of a match for a legal move in SAN. */
export function refereedMove(fen: string, san: string): MatchMove {
  const ply = tryMove(fen, san);
  if (!ply) throw new Error(`The referee refused ${san}`);
  const { from, to, promotion } = ply;
  return { type: 'move', from, to, ...(promotion && { promotion }) };
}
