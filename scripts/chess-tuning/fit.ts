/* Logistic regression of the samples' targets on their traces, by Adam's gradient descent. */

import { itemAt, sum } from '../../src/engine/core/arrays.ts';
import type { Rng } from '../../src/engine/core/rng.ts';
import { addPriorSlopes } from './priors.ts';
import { CENTIPAWNS_PER_LOGIT, expectedShare } from './samples.ts';
import type { Sample } from './samples.ts';
import type { Trace } from './trace.ts';
import { VALUE_COUNT } from './values.ts';

const STEPS = 500;
const BATCH = 3000;
/** In centipawns a step. It falls to nothing by the last. */
const FIRST_RATE = 1.2;
const SLOPE_MEMORY = 0.9;
const SCALE_MEMORY = 0.99;

function leadOf({ counts, phase }: Trace, values: Float64Array): number {
  let middlegame = 0;
  let ending = 0;
  for (let at = 0; at < counts.length; at += 2) {
    const index = 2 * (counts[at] ?? 0);
    const count = counts[at + 1] ?? 0;
    middlegame += count * (values[index] ?? 0);
    ending += count * (values[index + 1] ?? 0);
  }
  return middlegame * phase + ending * (1 - phase);
}

function chancesOf(trace: Trace, lead: number): number {
  return lead > 0 ? trace.whiteChances : trace.blackChances;
}

/** What the evaluation would say for White under these values. */
export function evaluationOf(trace: Trace, values: Float64Array): number {
  const lead = leadOf(trace, values);
  return lead * chancesOf(trace, lead);
}

function addSlopes(sample: Sample, values: Float64Array, slopes: Float64Array): void {
  const { counts, phase, target } = sample;
  const lead = leadOf(sample, values);
  const chances = chancesOf(sample, lead);
  const slope = ((expectedShare(lead * chances) - target) * chances) / CENTIPAWNS_PER_LOGIT;
  for (let at = 0; at < counts.length; at += 2) {
    const index = 2 * (counts[at] ?? 0);
    const pull = slope * (counts[at + 1] ?? 0);
    slopes[index] = (slopes[index] ?? 0) + pull * phase;
    slopes[index + 1] = (slopes[index + 1] ?? 0) + pull * (1 - phase);
  }
}

export function meanSquaredError(samples: readonly Sample[], values: Float64Array): number {
  const errors = samples.map((sample) => (expectedShare(evaluationOf(sample, values)) - sample.target) ** 2);
  return sum(errors) / samples.length;
}

export function fit(samples: readonly Sample[], start: Float64Array, rng: Rng): Float64Array {
  const shuffled = rng.shuffled(samples);
  const values = start.slice();
  const slopes = new Float64Array(VALUE_COUNT);
  const trends = new Float64Array(VALUE_COUNT);
  const scales = new Float64Array(VALUE_COUNT);
  for (let step = 1; step <= STEPS; step++) {
    slopes.fill(0);
    for (let drawn = step * BATCH; drawn < (step + 1) * BATCH; drawn++) {
      addSlopes(itemAt(shuffled, drawn % shuffled.length), values, slopes);
    }
    addPriorSlopes(values, slopes, BATCH / samples.length);

    const rate = FIRST_RATE * (1 - step / STEPS);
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
