import { MoveList } from '../board/move-list';
import { NO_MOVE } from '../board/moves';
import type { Move } from '../board/moves';
import type { Position } from '../board/position';
import type { Evaluator } from '../evaluation/evaluator';
import type { Budget } from './budget';
import type { Corrections } from './corrections';
import type { History } from './history';
import { MovePicker } from './move-picker';
import { UNKNOWN } from './scores';
import { Entry } from './transposition-table';
import type { TranspositionTable } from './transposition-table';

/** The working space of one ply, made once so that searching allocates nothing. */
export class Frame {
  readonly entry = new Entry();
  declare readonly picker: MovePicker;
  /** The moves that were searched here and fell short. */
  readonly tried = new MoveList();
  /** The best line from here. */
  readonly line = new MoveList();
  /** As the evaluator gave it, and with its correction. */
  rawEvaluation = UNKNOWN;
  evaluation = UNKNOWN;
  /** Whether the side to move stands better than it did on its last turn. */
  isImproving = false;
  /** A move to leave out, while the search asks whether any other is as good. */
  excluded: Move = NO_MOVE;
  private deeper: Frame | null = null;

  constructor(
    private readonly history: History,
    readonly parent: Frame | null = null,
    readonly ply = 0,
  ) {
    this.picker = new MovePicker(history);
  }

  get child(): Frame {
    return (this.deeper ??= new Frame(this.history, this, this.ply + 1));
  }

  /** Takes a move, and the line that was just found after it, as the best. */
  adopt(move: Move): void {
    const { line } = this;
    const rest = this.child.line;
    line.length = 0;
    line.add(move);
    for (let index = 0; index < rest.length; index++) line.add(rest.at(index));
  }
}

/** What every node of one search shares. */
export interface Context {
  readonly position: Position;
  readonly evaluator: Evaluator;
  readonly table: TranspositionTable;
  readonly history: History;
  readonly corrections: Corrections;
  readonly budget: Budget;
  /** The depth of the present iteration. */
  rootDepth: number;
}
