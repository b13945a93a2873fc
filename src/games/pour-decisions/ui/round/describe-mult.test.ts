import { expect, it } from 'vitest';
import { describeMult } from './describe-mult';

const step = (kind, op, amount) => ({ source: { kind }, op, amount });
const base = step('base', 'mult', 1);

it('gives one term for all the setups, and one for the other multipliers', () => {
  const setups = Array(3).fill(step('setup', 'times', 4));
  const catalysts = [step('catalyst', 'times', 2), step('catalyst', 'times', 1.5)];
  expect(describeMult([base, step('chain', 'mult', 2), ...setups, ...catalysts])).toBe(
    '(1 base +2 chain) ×64 for 3 setups ×3',
  );
});

it('says what a bare mult lacks', () => {
  expect(describeMult([step('reaction', 'chips', 40), base])).toBe('no variety and no chain');
});
