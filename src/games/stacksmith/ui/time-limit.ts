import { editionOf } from '../rules/editions';
import type { View } from '../rules/game';
import { TICKS_PER_SECOND } from '../rules/well/time';

/** Rounded up. It is infinite unless Blitz or the short game is being played. */
export function secondsLeftOf(view: View): number {
  const { phase, setup } = view;
  if (phase.kind !== 'fight' && phase.kind !== 'drill') return Infinity;
  const { drills, short } = editionOf(view).tuning;
  const passed = Math.floor(phase.tick / TICKS_PER_SECOND);
  if (setup.short) return short.seconds - passed;
  return setup.mode === 'blitz' ? drills.blitzSeconds - passed : Infinity;
}
