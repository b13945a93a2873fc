import { expect, test } from 'vitest';
import { describeLanterns } from './lantern-stars';

test.each([
  [0, '0 of 12 lanterns lit. 5 more stars for the next.'],
  [4, '0 of 12 lanterns lit. 1 more star for the next.'],
  [5, '1 of 12 lanterns lit. 5 more stars for the next.'],
  [59, '11 of 12 lanterns lit. 1 more star for the next.'],
  [60, 'Every lantern is lit!'],
])('%i stars in a world: %s', (stars, caption) => {
  expect(describeLanterns(stars)).toBe(caption);
});
