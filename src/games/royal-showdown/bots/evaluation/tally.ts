import { TERMS, WEIGHT_COUNT } from './terms';

/** For each term by name, its values in centipawns. */
export type Weights = Readonly<
  Record<string, { readonly middlegame: readonly number[]; readonly ending: readonly number[] }>
>;

/** A middlegame value in the low 16 bits and an ending value above it, so that one addition sums both. */
export type Pair = number;

export function middlegameOf(pair: Pair): number {
  return (pair << 16) >> 16;
}

export function endingOf(pair: Pair): number {
  return (pair + 0x8000) >> 16;
}

/** Sums weights for one side and then the other. The tuner extends it to see which were counted. */
export class Tally {
  total: Pair = 0;
  private readonly pairs = new Int32Array(WEIGHT_COUNT);

  constructor(weights: Weights) {
    for (const { name, first } of TERMS) {
      const { middlegame = [], ending = [] } = weights[name] ?? {};
      this.pairs.set(
        middlegame.map((value, index) => value + ((ending[index] ?? 0) << 16)),
        first,
      );
    }
  }

  add(term: number): void {
    this.total = (this.total + (this.pairs[term] ?? 0)) | 0;
  }

  addTimes(term: number, times: number): void {
    this.total = (this.total + Math.imul(this.pairs[term] ?? 0, times)) | 0;
  }

  /** What has been counted so far now counts against. After both sides, the total is White's again. */
  changeSides(): void {
    this.total = (0 - this.total) | 0;
  }
}
