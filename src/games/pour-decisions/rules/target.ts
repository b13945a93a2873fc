import { itemAt } from '../../../engine/core/arrays';
import { experimentOf, kindOf } from './content/experiments';
import { BOSS_TARGETS } from './content/targets';
import type { Terms } from './terms';

/** Above any round's score, and still a finite number. */
const MAX_TARGET = 1e305;

/** Past the last experiment, each one multiplies the target by more than the one before did. */
function bossTarget(experiment: number): number {
  let target = itemAt(BOSS_TARGETS, Math.min(experiment, BOSS_TARGETS.length) - 1);
  let growth = 1.5;
  for (let beyond = BOSS_TARGETS.length; beyond < experiment && target < MAX_TARGET; beyond++) {
    growth *= 1.5;
    target *= growth;
  }
  return target;
}

export function targetOf(round: number, { targetPercent, targetClimb }: Terms): number {
  const experiment = experimentOf(round);
  const scale = (kindOf(round).share * (targetPercent + targetClimb * (experiment - 1))) / 100;
  return Math.min(MAX_TARGET, Math.round(bossTarget(experiment) * scale));
}
