/* Between the referee's terms and the engine's. */

import { tryMove } from '../rules/referee';
import { PROMOTIONS } from '../rules/types';
import type { BoardMove, Move as MatchMove, Square } from '../rules/types';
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

export function textOf({ from, to, promotion }: BoardMove): string {
  return `${from}${to}${promotion ?? ''}`;
}

export function engineMove(position: Position, ply: BoardMove): Move {
  const move = moveNamed(position, textOf(ply));
  if (!move) throw new Error(`The engine does not allow ${textOf(ply)}, which the referee did`);
  return move;
}

export function positionAfter({ start, plies }: Line): Position {
  const position = positionAt(start);
  for (const ply of plies) position.make(engineMove(position, ply));
  return position;
}

export function boardMove(move: Move): BoardMove {
  const text = moveText(move);
  const promotion = PROMOTIONS.find((letter) => letter === text.charAt(4));
  return {
    from: text.slice(0, 2) as Square,
    to: text.slice(2, 4) as Square,
    ...(promotion && { promotion }),
  };
}

/** The move of a match for a legal move in SAN. */
export function refereedMove(fen: string, san: string): MatchMove {
  const ply = tryMove(fen, san);
  if (!ply) throw new Error(`The referee refused ${san}`);
  const { from, to, promotion } = ply;
  return { type: 'move', from, to, ...(promotion && { promotion }) };
}
