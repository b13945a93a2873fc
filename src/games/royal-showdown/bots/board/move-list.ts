import { MAX_MOVES } from './moves';
import type { Move } from './moves';

export class MoveList {
  readonly moves = new Int32Array(MAX_MOVES);
  length = 0;

  at(index: number): Move {
    return this.moves[index] ?? 0;
  }

  add(move: Move): void {
    this.moves[this.length++] = move;
  }
}
