import { beforeEach, expect, it } from 'vitest';
import { progress, recordProgress } from './progress';
import { rules } from './rules/rules';

beforeEach(() => progress.update(progress.defaults));

function reach(id, fields, level, score) {
  const view = { setup: rules.schemas.setup.parse(fields), level, scores: [score] };
  recordProgress({ match: { info: { id, seed: 'seed' } }, view });
  return progress.getState();
}

it('keeps each game once, at its latest score, the best first', () => {
  reach('a', {}, 1, 100);
  reach('b', {}, 2, 200);
  expect(reach('a', {}, 3, 300).bests.classic.map(({ match, score }) => [match, score])).toEqual([
    ['a', 300],
    ['b', 200],
  ]);
});

it('gives each set of edits its own table, and unlocks no levels from them or from a link', () => {
  reach('a', { threshold: 6 }, 20, 9000);
  reach('b', { cells: 37 }, 20, 8000);
  const { bests, highestLevel } = reach('c', { startLevel: 50 }, 50, 100);
  expect(Object.values(bests).map(([best]) => best.score)).toEqual([9000, 8000, 100]);
  expect(highestLevel).toBe(1);
  expect(reach('d', {}, 6, 1000).highestLevel).toBe(6);
});
