import { TERMS, WEIGHT_COUNT } from './terms';

/** For each term by name, its values. */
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

export function pairsOf(weights: Weights): Int32Array {
  const pairs = new Int32Array(WEIGHT_COUNT);
  for (const { name, first } of TERMS) {
    const { middlegame = [], ending = [] } = weights[name] ?? {};
    pairs.set(
      middlegame.map((value, index) => value + ((ending[index] ?? 0) << 16)),
      first,
    );
  }
  return pairs;
}

/** A sum of weights. The tuner extends it to see which were counted. */
export class Tally {
  total: Pair = 0;
  declare private readonly pairs: Int32Array;

  constructor(pairs: Int32Array) {
    this.pairs = pairs;
  }

  clear(): void {
    this.total = 0;
  }

  add(term: number): void {
    this.total += this.pairs[term] ?? 0;
  }

  addTimes(term: number, times: number): void {
    this.total += Math.imul(this.pairs[term] ?? 0, times);
  }
}
