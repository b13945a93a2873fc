import { expect, it } from 'vitest';
import { picksToCome } from './picks-to-come';

it.each([
  [[1, 1, 0], 'Next: Moon twice, then Sun.'],
  [[1, 0], 'Next: Moon, then Sun.'],
  [[], 'This is the last pick.'],
])('words the picks of seats %j', (seats, words) => {
  expect(picksToCome(seats, (seat) => ['Sun', 'Moon'][seat])).toBe(words);
});
