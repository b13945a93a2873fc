import { expect, it } from 'vitest';
import { advanceTo, newRun } from '../../../tests/support/stacksmith';
import { gateOf, lockedBlueprints, profile, recordProgress } from './progress';
import { editions } from './rules/editions';

it('earns a blueprint once, by its feat', () => {
  const { table } = newRun();
  const afterQuad = { ...table, stats: { ...table.stats, mostLines: 4 } };
  expect([table, afterQuad, afterQuad].map(recordProgress)).toEqual([[], ['shafts'], []]);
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
});
