import { expect, it } from 'vitest';
import { dropsFor } from './signs';

const sign = (x, y) => ({ x, y, width: 40, height: 20 });

it('stacks signs that would cover one another, and leaves the rest', () => {
  expect(dropsFor([sign(10, 5), sign(0, 0), sign(20, 8), sign(90, 0)])).toEqual([17, 0, 36, 0]);
});
