import { expect, it } from 'vitest';
import { fightWith } from '../../../../../tests/support/stacksmith';

it.each([
  [1, 8],
  [2, 17],
])('in edition %i, a combo of 17 is recorded as %i', (version, best) => {
  const sandbox = fightWith({ picture: ['LLLL....LLLL'], shape: 'I', streak: 17 }).set({ version });
  expect(sandbox.play('d').table.stats.bestCombo).toBe(best);
});
