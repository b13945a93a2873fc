import { ALL_MOVES, generate } from './generate';
import { MoveList } from './move-list';
import { isLegal } from './legal';
import type { Position } from './position';

function countLeaves(position: Position, depth: number, lists: readonly MoveList[]): number {
  const list = lists[depth - 1];
  if (!list) return 1;
  list.length = 0;
  generate(position, list, ALL_MOVES);
  let leaves = 0;
  for (let index = 0; index < list.length; index++) {
    const move = list.at(index);
    if (!isLegal(position, move)) continue;
    position.make(move);
    leaves += depth === 1 ? 1 : countLeaves(position, depth - 1, lists);
    position.unmake();
  }
  return leaves;
}

/** Counts the lines of `depth` plies, making and unmaking every move as the search does. */
export function perft(position: Position, depth: number): number {
  const lists = Array.from({ length: depth }, () => new MoveList());
  return countLeaves(position, depth, lists);
}
