import { describe, expect, it } from 'vitest';
import { startTimeline } from '../../../../../tests/support/records';
import { playOut } from '../../../../engine/core/simulation';
import { bots } from '../../bots/bots';
import { countAllRuns, settle } from '../cascade';
import { placements } from '../moves';
import { rules } from '../rules';
import { PUZZLES } from './puzzles';

/** Depth-first over every placement, the tidiest boards first. Returns the moves, or null. */
function solve(state, seen = new Set()) {
  if (state.ending) return state.ending === 'solved' ? [] : null;
  const key = JSON.stringify([state.stacks, state.placedAt, state.trays]);
  if (seen.has(key)) return null;
  seen.add(key);
  const options = placements(state)
    .map((move) => ({ move, next: rules.apply(state, 0, move, 0).state }))
    .sort((a, b) => countAllRuns(a.next.stacks) - countAllRuns(b.next.stacks));
  for (const { move, next } of options) {
    const rest = solve(next, seen);
    if (rest) return [move, ...rest];
  }
  return null;
}

const start = (puzzle) => startTimeline(rules, { mode: 'puzzle', puzzle });
const numbers = PUZZLES.map((_, index) => index + 1);

it('has 30 different puzzles', () => {
  expect(new Set(PUZZLES.map(({ name }) => name)).size).toBe(30);
  expect(new Set(PUZZLES.map(({ board }) => board)).size).toBe(30);
});

it('the solver finds nothing where there is nothing to find', () => {
  expect(solve({ ...start(1).state, trays: [['5', null, null]] })).toBeNull();
});

describe.each(numbers)('puzzle %i', (puzzle) => {
  it('starts settled, and can be solved', () => {
    const timeline = start(puzzle);
    expect(settle(timeline.state, 0, 10).events).toEqual([]);
    for (const move of solve(timeline.state)) timeline.play(0, move);
    expect(rules.standing(timeline.state).result.shares).toEqual([1]);
  });
});

it.each(numbers.slice(-10))('greedy fails puzzle %i', (puzzle) => {
  const timeline = start(puzzle);
  playOut(timeline, [bots.greedy]);
  expect(rules.standing(timeline.state).result.shares).toEqual([0]);
});

it('the tutorial allows only its own moves, which merge, burst and chain in turn', () => {
  const timeline = startTimeline(rules, { mode: 'tutorial' });
  const tallies = [0, 1, 2].map(() => {
    expect(placements(timeline.state)).toHaveLength(1);
    return timeline.play(0, placements(timeline.state)[0]).state.tally;
  });
  expect(tallies).toMatchObject([{ bestChain: 1, bursts: 0 }, { bursts: 1 }, { bestCombo: 2 }]);
  expect(timeline.state.ending).toBe('solved');
});
