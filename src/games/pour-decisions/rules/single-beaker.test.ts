import { expect, it } from 'vitest';
import { playUntil, rules } from '../../../../tests/support/pour-decisions';
import { startTimeline } from '../../../../tests/support/records';
import { career } from '../career';

const setup = { short: true };
const isOver = ({ phase }) => phase.kind === 'over';

it('deals a short game from its seed: six different vials with a fire, three catalysts and two tools', () => {
  const deals = Array.from(
    { length: 60 },
    (_, seed) => startTimeline(rules, setup, `day ${seed}`).state.table,
  );
  for (const { bench, run } of deals) {
    const materials = bench.hand.map(({ material }) => material);
    expect(new Set(materials).size).toBe(6);
    expect(materials).toContain('fire');
    expect([run.catalysts.length, run.tools.length, bench.redraws]).toEqual([3, 2, 0]);
  }
  expect(new Set(deals.map(({ bench }) => bench.grid)).size).toBe(deals.length);
  expect(startTimeline(rules, setup, 'day 0').state.table).toEqual(deals[0]);
});

it('ends a short game after its pours, with their sum as its score and no winner', () => {
  const { state } = playUntil(isOver, { setup });
  const view = state.table;
  const total = view.run.notebook.reduce((sum, { tally }) => sum + tally.score, 0);
  expect(total).toBeGreaterThan(0);
  expect(view.bench.pours).toBe(0);
  expect(rules.standing(state)).toMatchObject({ scores: [total], result: { shares: null } });
  expect(career.score.of({ view })).toBe(total);
  expect(career.modeOf({ setup })).toBe('Short game');
});
