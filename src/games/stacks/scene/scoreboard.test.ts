import { expect, it } from 'vitest';
import { callOut, createScoreboard } from './scoreboard';

it('shows one callout at a time in the middle of the board', () => {
  const scoreboard = createScoreboard({});
  callOut(scoreboard, { kind: 'points', text: '+100' });
  callOut(scoreboard, { kind: 'multiplier', text: '×4' });
  callOut(scoreboard, { kind: 'banner', text: 'Level 2' });
  expect(scoreboard.getState().callouts.map(({ text }) => text)).toEqual(['+100', 'Level 2']);
});
