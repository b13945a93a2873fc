import { expect, it } from 'vitest';
import { advanceTo, newRun } from '../../../tests/support/stacksmith';
import { preferences } from './preferences';
import { bestText, recordBest, gateOf, lockedBlueprints, profile, recordProgress } from './progress';
import { editions } from './rules/editions';

it('earns a blueprint once, by its feat', () => {
  const { table } = newRun();
  const afterQuad = { ...table, stats: { ...table.stats, mostLines: 4 } };
  expect([table, afterQuad, afterQuad].map((each) => recordProgress(each).blueprints)).toEqual([
    [],
    ['shafts'],
    [],
  ]);
  expect(lockedBlueprints(editions.newest)).not.toContain('shafts');
});

it('opens each harder difficulty with a win on the one below', () => {
  const gates = () =>
    ['apprentice', 'journeyman', 'master', 'grandmaster'].map((id) =>
      gateOf(editions.newest, id, profile.getState().wins),
    );
  expect(gates()).toEqual([null, null, 'journeyman', 'master']);
  recordProgress(advanceTo(newRun(), 'over').table);
  expect(gates()).toEqual([null, null, null, 'master']);
  expect(preferences.getState().difficulty).toBe('master');
});

it('opens a smith by a feat, and a tier only by a win on the one before', () => {
  profile.update(profile.defaults);
  const win = (tier) => recordProgress(advanceTo(newRun({ tier }), 'over').table);
  expect(win(5).smiths).toEqual(['mason']);
  expect(profile.getState().tier).toBe(0);
  for (const tier of [0, 1, 1]) win(tier);
  expect(profile.getState().tier).toBe(2);
});

it('keeps the quickest finished Sprint', () => {
  const { table } = newRun({ mode: 'sprint' });
  for (const [ticks, isComplete] of [
    [4000, true],
    [100, false],
    [3750, true],
    [5000, true],
  ]) {
    recordBest({
      ...table,
      stats: { ...table.stats, ticks },
      phase: { kind: 'over', result: { score: 0, isComplete } },
    });
  }
  expect(bestText('sprint')).toBe('1:02.50');
});
