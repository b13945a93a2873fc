import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { turnClock } from '../../../tests/games/turn-clock';
import { outcomeOf, planRuns, playRun, summarise } from './simulation';

function simulate(bots, runs) {
  const plan = planRuns(turnClock, { bots, seed: 'seed', fields: {} });
  return summarise(range(runs).map((run) => outcomeOf(turnClock, playRun(turnClock, plan, run), run)));
}

// With perfect play, whoever starts the count to 21 wins.
it('rotates the seats, and gives the win rate of the first bot named', () => {
  expect(simulate(['greedy'], 10)).toMatchObject({ winRate: 0.5, winRateBySeat: [1, 0] });
  expect(simulate(['greedy', 'random'], 40).winRate).toBeGreaterThan(0.9);
  expect(simulate(['random', 'greedy'], 40).winRate).toBeLessThan(0.1);
});

it('counts a tie as a share, and has no win rate where nobody can win', () => {
  const outcome = { seat: 0, progress: 1, measures: {}, hash: '' };
  expect(summarise([{ ...outcome, shares: [0.5, 0.5] }]).winRate).toBe(0.5);
  expect(summarise([{ ...outcome, shares: null }])).toMatchObject({ winRate: null, winRateBySeat: null });
});

it('refuses bots that do not exist or do not fit', () => {
  expect(() => simulate(['toString'], 1)).toThrow('It has: random, greedy');
  expect(() => simulate(['random', 'random', 'random'], 1)).toThrow('seats 2');
});
