import { sum } from 'es-toolkit';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import * as z from 'zod';
import { itemAt } from './arrays';
import type { Seed } from './contract';
import { digestOf } from './hash';

/** The state of a random number generator. It lives in a game's state and never in a view. */
export type Stream = readonly number[];

export const streamSchema: z.ZodType<Stream> = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some((word) => word !== 0), 'A stream is never all zeros');

/** The start of the stream for one purpose, so that a draw for one never shifts another. */
export function openStream(seed: Seed, purpose: string): Stream {
  const digest = new DataView(digestOf([seed, purpose]).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}

/** Draws from a copy of a stream. Put `stream` back in the new state to keep the draws. */
export class Rng {
  private readonly generator: RandomGenerator;

  constructor(stream: Stream) {
    this.generator = xoroshiro128plusFromState(stream);
  }

  static from(seed: Seed, purpose: string): Rng {
    return new Rng(openStream(seed, purpose));
  }

  get stream(): Stream {
    return this.generator.getState();
  }

  /** A whole number; both ends are included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 0x1_0000_0000;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }

  pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const weights = items.map(weightOf);
    let remaining = this.fraction() * sum(weights);
    for (const [index, weight] of weights.entries()) {
      remaining -= weight;
      if (remaining < 0) return itemAt(items, index);
    }
    return itemAt(items, items.length - 1);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
    }
    return result;
  }

  /** A fresh seed, for `imagine`. */
  seed(): Seed {
    return `${this.generator.next()}/${this.generator.next()}`;
  }
}
