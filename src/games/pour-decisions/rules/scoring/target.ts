import { itemAt } from '../../../../engine/core/arrays';
import { experimentOf, ofRound } from '../content/experiments';
import type { Edition } from '../editions/edition';
import type { RuleValues } from './rule-values';

/** Above any round's score, and still a finite number. */
const MAX_TARGET = 1e305;

/** Past the last experiment, each one multiplies the target by more than the one before did. */
function bossTarget(edition: Edition, experiment: number): number {
  let target = itemAt(edition.bossTargets, Math.min(experiment, edition.bossTargets.length) - 1);
  let growth = 1.5;
  for (let beyond = edition.bossTargets.length; beyond < experiment && target < MAX_TARGET; beyond++) {
    growth *= 1.5;
    target *= growth;
  }
  return target;
}

export function targetOf(
  edition: Edition,
  round: number,
  { targetPercent, targetClimb }: RuleValues,
): number {
  const experiment = experimentOf(round);
  const scale =
    (ofRound(edition.tuning.targetShares, round) * (targetPercent + targetClimb * (experiment - 1))) / 100;
  return Math.min(MAX_TARGET, Math.round(bossTarget(edition, experiment) * scale));
}
