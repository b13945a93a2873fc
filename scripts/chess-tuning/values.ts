/* While they are fitted, the weights are one array: each one's middlegame value, then its ending value. */

import { range } from 'es-toolkit';
import type { Weights } from '../../src/games/royal-showdown/bots/evaluation/tally.ts';
import { TERMS, WEIGHT_COUNT } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';

export const VALUE_COUNT = 2 * WEIGHT_COUNT;

export function valuesOf(weights: Weights): Float64Array {
  const values = new Float64Array(VALUE_COUNT);
  for (const { name, first } of TERMS) {
    const { middlegame = [], ending = [] } = weights[name] ?? {};
    for (const [index, value] of middlegame.entries())
      values.set([value, ending[index] ?? 0], 2 * (first + index));
  }
  return values;
}

export function weightsOf(values: Float64Array): Weights {
  const tables = TERMS.map(({ name, first, rows, columns }) => {
    const stage = (offset: number): number[] =>
      range(rows * columns).map((index) => Math.round(values[2 * (first + index) + offset] ?? 0));
    return [name, { middlegame: stage(0), ending: stage(1) }] as const;
  });
  return Object.fromEntries(tables);
}
