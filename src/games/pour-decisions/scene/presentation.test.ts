import { range, sum } from 'es-toolkit';
import { expect, it } from 'vitest';
import { contrastRatio } from '../../../ui/colour';
import { INK, PAINTS } from '../art/palette';
import { BOSS_PICTURES, CATALYST_PICTURES, GOOD_PICTURES, UPGRADE_PICTURES } from '../art/pictures';
import { MARKS } from '../art/reaction-marks';
import { REACTION_IDS } from '../rules/content/reactions';
import { MAX_TICKS } from '../rules/sand/pour';
import { pacingOf } from './pacing';
import { noteOf } from './sounds';

it('shows even the longest pour within six seconds', () => {
  const steps = range(60).map(() => ({ op: 'times', amount: 2, source: { kind: 'vial' } }));
  const { msPerTick, stepMs, totalMs } = pacingOf({ outcome: { ticks: MAX_TICKS }, tally: { steps } }, 300);
  expect(Math.round(msPerTick * MAX_TICKS + sum(stepMs) + totalMs)).toBeLessThanOrEqual(6000);
});

it('slows the count as the score grows', () => {
  const source = { kind: 'vial' };
  const doublings = range(3).map(() => ({ op: 'times', amount: 2, source }));
  const steps = [{ op: 'chips', amount: 100, source }, { op: 'mult', amount: 1, source }, ...doublings];
  const { stepMs } = pacingOf({ outcome: { ticks: 50 }, tally: { steps } }, 1000);
  expect(stepMs[3]).toBeGreaterThan(stepMs[2]);
  expect(stepMs[4]).toBeGreaterThan(stepMs[3]);
});

it('gives each reaction its own colour, icon and pitch', () => {
  for (const of of [(id) => MARKS[id].colour, (id) => MARKS[id].Icon, noteOf]) {
    expect(new Set(REACTION_IDS.map(of)).size).toBe(REACTION_IDS.length);
  }
  expect(REACTION_IDS.filter((id) => contrastRatio(MARKS[id].colour, INK) < 4.5)).toEqual([]);
});

it('gives each object its own picture, in paints that exist', () => {
  const drawings = [CATALYST_PICTURES, UPGRADE_PICTURES, BOSS_PICTURES, GOOD_PICTURES].flatMap(Object.values);
  expect(new Set(drawings.map(String)).size).toBe(drawings.length);
  expect(drawings.flat().filter((layer) => !(/\w+/.exec(layer)[0] in PAINTS))).toEqual([]);
});
