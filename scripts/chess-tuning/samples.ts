import { itemAt } from '../../src/engine/core/arrays.ts';
import { forEachCalmPosition } from './self-play.ts';
import type { PlayedGame } from './self-play.ts';
import type { Trace, Tracer } from './trace.ts';

/** A lead of this many centipawns means odds of e to 1. It fixes what a centipawn is. */
export const CENTIPAWNS_PER_LOGIT = 170;
/** How much of a position's target comes from the next position's, and not from its own search. */
const HINDSIGHT = 0.9;

export interface Sample {
  readonly trace: Trace;
  /** The share of the point that White should expect. */
  readonly target: number;
}

export function expectedShare(centipawns: number): number {
  return 1 / (1 + Math.exp(-centipawns / CENTIPAWNS_PER_LOGIT));
}

/**
 * A result alone says little of a position fifty moves before it. So each target blends the scores that
 * followed, the nearer ones more, with the result at the end: temporal-difference learning.
 */
function targetsOf({ scores, result }: PlayedGame): number[] {
  let target = result;
  const backwards = scores.toReversed().map((score) => {
    target = HINDSIGHT * target + (1 - HINDSIGHT) * expectedShare(score);
    return target;
  });
  return backwards.reverse();
}

export function samplesOf(game: PlayedGame, tracer: Tracer): Sample[] {
  const targets = targetsOf(game);
  const samples: Sample[] = [];
  forEachCalmPosition(game, (position, ply) => {
    const trace = tracer.traceOf(position);
    if (trace) samples.push({ trace, target: itemAt(targets, ply) });
  });
  return samples;
}
