import { expect, it } from 'vitest';
import { describeProgress } from './words';

it('counts no cells once a material is as good as gone', () => {
  const goal = { kind: 'clear', material: 'oil' };
  expect(describeProgress(goal, { value: 29, share: 0.5 })).toBe('29 cells left');
  expect(describeProgress(goal, { value: 2, share: 1 })).toBe('Done');
});
