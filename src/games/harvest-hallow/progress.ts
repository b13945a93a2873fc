import { compact, range, union } from 'es-toolkit';
import * as z from 'zod';
import { storedValue } from '../../engine/storage/stored-value';
import type { Played } from '../../ui/play/definition';
import { SCENARIOS } from './rules/content/variants';
import { scenarioOf } from './rules/editions';
import type { HarvestHallow } from './rules/schemas';
import { meetsTarget } from './rules/scoring';

export const progress = storedValue(
  'harvest-hallow:progress',
  z.object({
    /** The scenarios whose targets have been met, by their numbers. */
    scenarios: z.array(z.int()).default([]),
  }),
);

/** The number of the earliest scenario that is still to be won. */
export function firstUnmet(met: readonly number[]): number | undefined {
  return range(1, SCENARIOS.length + 1).find((number) => !met.includes(number));
}

export function recordProgress({ match, view }: Played<HarvestHallow>): void {
  const scenario = scenarioOf(view);
  if (!scenario || view.phase !== 'over' || !meetsTarget(view, scenario)) return;
  progress.update(({ scenarios }) => ({ scenarios: union(scenarios, compact([match.info.setup.scenario])) }));
}
