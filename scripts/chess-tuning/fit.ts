/* Logistic regression of the samples' targets on their traces, by Adam's gradient descent. */

import { sum } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays.ts';
import type { Rng } from '../../src/engine/core/rng.ts';
import { Model } from './model.ts';
import { addPriorSlopes } from './priors.ts';
import { CENTIPAWNS_PER_LOGIT, expectedShare } from './samples.ts';
import type { Sample } from './samples.ts';
import { VALUE_COUNT } from './values.ts';

const BATCH = 4000;
/** In centipawns a step. It falls to nothing by the last. */
const FIRST_RATE = 1.2;
const SLOPE_MEMORY = 0.9;
const SCALE_MEMORY = 0.99;

export function meanSquaredError(samples: readonly Sample[], values: Float64Array): number {
  const model = new Model(values);
  const errors = samples.map(({ trace, target }) => (expectedShare(model.evaluate(trace)) - target) ** 2);
  return sum(errors) / samples.length;
}

export function fit(samples: readonly Sample[], start: Float64Array, steps: number, rng: Rng): Float64Array {
  const shuffled = rng.shuffled(samples);
  const values = start.slice();
  const model = new Model(values);
  const slopes = new Float64Array(VALUE_COUNT);
  const trends = new Float64Array(VALUE_COUNT);
  const scales = new Float64Array(VALUE_COUNT);
  for (let step = 1; step <= steps; step++) {
    slopes.fill(0);
    for (let drawn = step * BATCH; drawn < (step + 1) * BATCH; drawn++) {
      const { trace, target } = itemAt(shuffled, drawn % shuffled.length);
      model.addSlopes(trace, (expectedShare(model.evaluate(trace)) - target) / CENTIPAWNS_PER_LOGIT, slopes);
    }
    addPriorSlopes(values, slopes, BATCH / samples.length);

    const rate = FIRST_RATE * (1 - step / steps);
    slopes.forEach((slope, index) => {
      const trend = SLOPE_MEMORY * (trends[index] ?? 0) + (1 - SLOPE_MEMORY) * slope;
      const scale = SCALE_MEMORY * (scales[index] ?? 0) + (1 - SCALE_MEMORY) * slope * slope;
      trends[index] = trend;
      scales[index] = scale;
      if (scale > 0) values[index] = (values[index] ?? 0) - (rate * trend) / Math.sqrt(scale);
    });
  }
  return values;
}
