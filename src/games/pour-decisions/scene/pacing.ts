import { clamp, sum } from 'es-toolkit';
import { totalOf } from '../rules/scoring/tally';
import type { Entry, Step } from '../rules/state';

/** At normal speed these add up to the six seconds that a pour may take to show. */
const LONGEST = { sand: 2800, steps: 2300, total: 900 };
const MS_PER_TICK = 24;
const MS_PER_STEP = 200;
/** A pour that scores nothing is only laying something down. */
const NO_SCORE_MS = 200;

export interface Pacing {
  readonly msPerTick: number;
  /** How long each step of the tally is held. */
  readonly stepMs: readonly number[];
  readonly totalMs: number;
}

/** How big a score feels: 0 at a twentieth of the target or less, and 1 at twice the target or more. */
export function intensityOf(score: number, target: number): number {
  return clamp(Math.log((20 * score + 1) / (target + 1)) / Math.log(40), 0, 1);
}

/** A multiplier is given time to land, a reaction, which has been seen already, less, and the base mult almost none. */
function weightOf({ op, source }: Step): number {
  if (source.kind === 'base') return 0.2;
  if (source.kind === 'reaction') return 0.6;
  return op === 'times' ? 1.8 : 1;
}

/** The count slows down as the score grows. */
export function pacingOf({ outcome, tally: { steps, score } }: Entry, target: number): Pacing {
  const weights = steps.map((step, index) => {
    return weightOf(step) * (1 + intensityOf(totalOf(steps.slice(0, index + 1)).score, target));
  });
  const beat = Math.min(MS_PER_STEP, LONGEST.steps / sum(weights));
  return {
    msPerTick: Math.min(MS_PER_TICK, LONGEST.sand / outcome.ticks),
    stepMs: weights.map((weight) => weight * beat),
    totalMs: score === 0 ? NO_SCORE_MS : LONGEST.total,
  };
}
