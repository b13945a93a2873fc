import { legalMoves } from '../board/legal';
import { NO_MOVE } from '../board/moves';
import type { Move } from '../board/moves';
import type { Position } from '../board/position';
import { Evaluator } from '../evaluation/evaluator';
import { pairsOf, Tally } from '../evaluation/tally';
import type { Weights } from '../evaluation/tally';
import tunedWeights from '../evaluation/weights.json' with { type: 'json' };
import { Budget } from './budget';
import type { Limits } from './budget';
import { Frame } from './context';
import { Corrections } from './corrections';
import { History } from './history';
import { Root } from './root';
import type { Candidate } from './root';
import { DRAW, isMate, MATE } from './scores';
import { TranspositionTable } from './transposition-table';

const MAX_DEPTH = 64;
/** 16 MB. */
const USUAL_TABLE_BITS = 20;
/** Pruning can hide a quicker mate, so the search goes this far past the one that it has found. */
const PLIES_PAST_MATE = 6;

export interface SearchResult {
  /** NO_MOVE if the game is over. */
  readonly move: Move;
  readonly score: number;
  /** The moves expected from both sides, starting with `move`. */
  readonly line: readonly Move[];
  /** The last depth that was finished. */
  readonly depth: number;
  readonly nodes: number;
}

export interface Question extends Limits {
  /** The moves to choose among; by default all, with no appeal. */
  readonly candidates?: readonly Candidate[];
  /** Told of each finished depth. */
  readonly onProgress?: (finding: SearchResult) => void;
}

/** Finds the best move by searching one ply deeper at a time. What it learns helps its next search. */
export class Engine {
  readonly evaluator: Evaluator;
  private readonly table: TranspositionTable;
  private readonly history = new History();
  private readonly corrections = new Corrections();
  private readonly frame = new Frame(this.history);

  constructor({
    tableBits = USUAL_TABLE_BITS,
    weights = tunedWeights,
  }: { tableBits?: number; weights?: Weights } = {}) {
    this.table = new TranspositionTable(tableBits);
    const pairs = pairsOf(weights);
    this.evaluator = new Evaluator(() => new Tally(pairs));
  }

  /** Afterwards it answers exactly as a new engine would. */
  forget(): void {
    this.table.clear();
    this.history.clear();
    this.corrections.clear();
    this.evaluator.forget();
    this.frame.child.picker.killer = NO_MOVE;
  }

  /** Leaves the position as it was. */
  search(position: Position, question: Question): SearchResult {
    const { evaluator, table, history, corrections } = this;
    const budget = new Budget(question);
    const candidates = question.candidates ?? legalMoves(position).map((move) => ({ move, appeal: 0 }));
    if (candidates.length === 0) {
      return { move: NO_MOVE, score: position.isInCheck ? -MATE : DRAW, line: [], depth: 0, nodes: 0 };
    }

    table.growOlder();
    const root = new Root(
      { position, evaluator, table, history, corrections, budget, rootDepth: 0 },
      this.frame,
      candidates,
    );
    let depth = 0;
    let agreeingDepths = 0;
    const finding = (): SearchResult => {
      const { line, score } = root;
      return { move: line[0] ?? NO_MOVE, score, line, depth, nodes: budget.nodes };
    };
    do {
      const [favourite] = root.line;
      root.deepen(depth + 1);
      if (budget.isSpent) break;
      depth++;
      agreeingDepths = root.line[0] === favourite ? agreeingDepths + 1 : 0;
      question.onProgress?.(finding());
    } while (!isConclusive(root.score, depth) && budget.allowsDepth(depth + 1, agreeingDepths));
    return finding();
  }
}

function isConclusive(score: number, depth: number): boolean {
  return depth >= MAX_DEPTH || (isMate(score) && depth >= MATE - Math.abs(score) + PLIES_PAST_MATE);
}
