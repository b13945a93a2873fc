import { expect, it } from 'vitest';
import { outcomeOf, planRuns, playRun, summarise } from '../../../engine/core/simulation';
import { harvestHallow } from '../headless';

function simulate(bots, runs) {
  const plan = planRuns(harvestHallow, { bots, seed: 'bots test', fields: {} });
  return summarise(
    Array.from({ length: runs }, (_, run) =>
      outcomeOf(harvestHallow, playRun(harvestHallow, plan, run), run),
    ),
  );
}

it('greedy beats random', () => {
  expect(simulate(['greedy', 'random'], 40).winRate).toBeGreaterThanOrEqual(0.9);
});

it('greedy feeds its clan and builds a village', () => {
  const { measures } = simulate(['greedy'], 30);
  expect(measures.meanHunger.mean).toBeLessThan(0.5);
  expect(measures.winnerBuildings.median).toBeGreaterThanOrEqual(6);
  expect(measures.winnerBuildings.median).toBeLessThanOrEqual(9);
});

it('strong plays a whole game of legal moves, which are not all greedy’s', () => {
  const strong = simulate(['strong', 'greedy'], 1);
  expect(strong.progress.median).toBe(6);
  expect(strong.hash).not.toBe(simulate(['greedy'], 1).hash);
});
