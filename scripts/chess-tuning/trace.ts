import type { Position } from '../../src/games/royal-showdown/bots/board/position.ts';
import { BLACK, WHITE } from '../../src/games/royal-showdown/bots/board/pieces.ts';
import {
  FULL_CHANCES,
  isHunting,
  winningChances,
} from '../../src/games/royal-showdown/bots/evaluation/endings.ts';
import { Evaluator } from '../../src/games/royal-showdown/bots/evaluation/evaluator.ts';
import { FULL_PHASE, phaseOf } from '../../src/games/royal-showdown/bots/evaluation/material.ts';
import { Tally } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';
import { WEIGHT_COUNT } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';

/** A position as the evaluation sees it, so that it can be judged again under any weights. */
export interface Trace {
  /** A weight's index and then how much more often White has it than Black, for each that differs. */
  readonly counts: Int16Array;
  /** From 1 in the opening to 0 with only pawns. */
  readonly phase: number;
  /** The share of a lead that counts, for each side. */
  readonly whiteChances: number;
  readonly blackChances: number;
}

class CountingTally extends Tally {
  readonly counts = new Int16Array(WEIGHT_COUNT);
  private sign = 1;

  override add(term: number): void {
    this.addTimes(term, 1);
  }

  override addTimes(term: number, times: number): void {
    this.counts[term] = (this.counts[term] ?? 0) + this.sign * times;
  }

  override changeSides(): void {
    this.sign = -this.sign;
  }
}

const tally = new CountingTally({});
const evaluator = new Evaluator(tally);

/** Null for an ending that the weights play no part in. */
export function traceOf(position: Position): Trace | null {
  const { board } = position;
  if (isHunting(board, WHITE) || isHunting(board, BLACK)) return null;
  tally.counts.fill(0);
  evaluator.forget();
  evaluator.evaluate(position);

  const counts: number[] = [];
  tally.counts.forEach((count, index) => count !== 0 && counts.push(index, count));
  return {
    counts: Int16Array.from(counts),
    phase: phaseOf(board) / FULL_PHASE,
    whiteChances: winningChances(board, WHITE) / FULL_CHANCES,
    blackChances: winningChances(board, BLACK) / FULL_CHANCES,
  };
}
