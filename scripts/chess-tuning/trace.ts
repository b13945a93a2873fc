import type { Position } from '../../src/games/royal-showdown/bots/board/position.ts';
import { BLACK, WHITE } from '../../src/games/royal-showdown/bots/board/pieces.ts';
import { FULL_CHANCES } from '../../src/games/royal-showdown/bots/evaluation/chances.ts';
import { Evaluator } from '../../src/games/royal-showdown/bots/evaluation/evaluator.ts';
import { isHunting } from '../../src/games/royal-showdown/bots/evaluation/hunt.ts';
import { FULL_PHASE, phaseOf } from '../../src/games/royal-showdown/bots/evaluation/material.ts';
import { pairsOf, Tally } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';
import type { Weights } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';
import { WEIGHT_COUNT } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';

/** Traces share arrays of this length, as a million small ones would be slow to make and to keep. */
const POOL_LENGTH = 1 << 20;

/** A position as the evaluation sees it, so that it can be judged again under other weights. */
export interface Trace {
  /** A weight's index and then its count, in four runs that end where the next fields say. */
  readonly counts: Int16Array;
  readonly start: number;
  /** White's standing less Black's. */
  readonly standingEnd: number;
  readonly whiteAttackEnd: number;
  readonly blackAttackEnd: number;
  /** The leader's. The run is empty where a rule has set them. */
  readonly chancesEnd: number;
  /** The share of the lead that counts, before that run. */
  readonly ruling: number;
  /** From 1 in the opening to 0 with only pawns. */
  readonly phase: number;
}

class CountingTally extends Tally {
  readonly terms: number[] = [];
  readonly times: number[] = [];
  length = 0;

  override clear(): void {
    super.clear();
    this.length = 0;
  }

  override add(term: number): void {
    this.addTimes(term, 1);
  }

  override addTimes(term: number, times: number): void {
    super.addTimes(term, times);
    if (times === 0) return;
    this.terms[this.length] = term;
    this.times[this.length++] = times;
  }
}

export class Tracer {
  private readonly evaluator: Evaluator<CountingTally>;
  private readonly sums = new Int16Array(WEIGHT_COUNT);
  private counts = new Int16Array(POOL_LENGTH);
  private used = 0;

  /** The weights decide only which side is taken for the leader. */
  constructor(weights: Weights) {
    const pairs = pairsOf(weights);
    this.evaluator = new Evaluator(() => new CountingTally(pairs), 0);
  }

  /** Null for an ending that the weights play no part in. */
  traceOf(position: Position): Trace | null {
    const { board } = position;
    if (isHunting(board, WHITE) || isHunting(board, BLACK)) return null;
    const { evaluator } = this;
    const { white, black, chances } = evaluator;
    chances.clear();
    evaluator.forget();
    evaluator.evaluate(position);

    if (this.used + 2 * WEIGHT_COUNT > POOL_LENGTH) {
      this.counts = new Int16Array(POOL_LENGTH);
      this.used = 0;
    }
    return {
      counts: this.counts,
      start: this.used,
      standingEnd: this.writeRun(white.standing, black.standing),
      whiteAttackEnd: this.writeRun(white.attack),
      blackAttackEnd: this.writeRun(black.attack),
      chancesEnd: this.writeRun(chances),
      ruling: evaluator.ruling / FULL_CHANCES,
      phase: phaseOf(board) / FULL_PHASE,
    };
  }

  /** Returns where the run ends. */
  private writeRun(tally: CountingTally, against?: CountingTally): number {
    this.gather(tally, 1);
    if (against) this.gather(against, -1);
    this.drain(tally);
    if (against) this.drain(against);
    return this.used;
  }

  private gather({ terms, times, length }: CountingTally, sign: number): void {
    for (let index = 0; index < length; index++) {
      const term = terms[index] ?? 0;
      this.sums[term] = (this.sums[term] ?? 0) + sign * (times[index] ?? 0);
    }
  }

  private drain({ terms, length }: CountingTally): void {
    for (let index = 0; index < length; index++) {
      const term = terms[index] ?? 0;
      if (this.sums[term] === 0) continue;
      this.counts[this.used++] = term;
      this.counts[this.used++] = this.sums[term] ?? 0;
      this.sums[term] = 0;
    }
  }
}
