import { expect, it } from 'vitest';
import { clocksLabel, clockText, paceOf, PRESETS } from './time-controls';

it('offers each pace', () => {
  expect([...new Set(PRESETS.map(paceOf))]).toEqual(['Bullet', 'Blitz', 'Rapid', 'Classical']);
});

it('shows hours when there are any, and tenths under twenty seconds', () => {
  expect([5_400_000, 60_999, 20_000, 19_999, 0].map(clockText)).toEqual([
    '1:30:00',
    '1:00',
    '0:20',
    '0:19.9',
    '0:00.0',
  ]);
});

it('names unequal times by both sides', () => {
  expect(clocksLabel({ w: { seconds: 30, increment: 0 }, b: { seconds: 300, increment: 3 } })).toBe(
    '30s+0 against 5+3',
  );
});
