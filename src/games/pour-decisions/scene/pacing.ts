import type { Entry, Step } from '../rules/state';

/** At normal speed these add up to the six seconds that a pour may take to show. */
const LONGEST = { sand: 3400, steps: 1800, total: 800 };
const MS_PER_TICK = 28;
const MS_PER_STEP = 260;

export interface Pacing {
  readonly msPerTick: number;
  /** How long each step of the tally is held. */
  readonly stepMs: readonly number[];
  readonly totalMs: number;
}

/** A multiplier is given time to land, a reaction, which has been seen already, less, and the base mult almost none. */
function weightOf({ op, source }: Step): number {
  if (source.kind === 'base') return 0.2;
  if (source.kind === 'reaction') return 0.6;
  return op === 'times' ? 1.8 : 1;
}

export function pacingOf({ outcome, tally }: Entry): Pacing {
  const weights = tally.steps.map(weightOf);
  const beat = Math.min(MS_PER_STEP, LONGEST.steps / weights.reduce((total, weight) => total + weight, 0));
  return {
    msPerTick: Math.min(MS_PER_TICK, LONGEST.sand / outcome.ticks),
    stepMs: weights.map((weight) => weight * beat),
    totalMs: LONGEST.total,
  };
}
