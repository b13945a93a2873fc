import { expect, it } from 'vitest';
import { startTimeline } from '../../../../tests/support/records';
import { rules } from '../rules/rules';
import { lessonsOf, TUTORIAL } from './tutorial';

it('asks for a build only when the learner can pay for one', () => {
  const { state } = startTimeline(rules, TUTORIAL.setup, TUTORIAL.seed);
  const table = rules.view(state, 0);
  const lessonWith = (amount) => {
    const goods = { food: amount, wood: amount, stone: amount, herbs: amount, coins: amount };
    const clans = table.clans.map((clan) => ({ ...clan, goods }));
    return lessonsOf({ ...table, clans }).find(({ target }) => target === 'row').text;
  };
  expect(lessonWith(5)).toMatch(/^Now build/);
  expect(lessonWith(0)).toMatch(/gather more goods/);
});
