import { percentile, range } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays';
import { isUndo } from '../../src/engine/core/log';
import { planRuns, playRun } from '../../src/engine/core/simulation';
import { pourDecisions } from '../../src/games/pour-decisions/headless';
import type { Chemistry } from '../../src/games/pour-decisions/rules/sand/chemistry';
import { FullScanPour } from '../../src/games/pour-decisions/rules/sand/full-scan';
import type { Aim, Jet } from '../../src/games/pour-decisions/rules/sand/jet';
import { Pour } from '../../src/games/pour-decisions/rules/sand/pour';
import { World } from '../../src/games/pour-decisions/rules/sand/world';
import { activeEffectsOf } from '../../src/games/pour-decisions/rules/scoring/active-effects';
import { millisecondsOf } from '../benchmark';
import type { Suite } from '../benchmark';

const RUNS = 2;
const PLAIN_TICKS = 600;
/** A pour is the same every time, so the fastest of a few repeats is its cost without the machine's other work. */
const REPEATS = 3;

interface Case {
  readonly grid: string;
  readonly key: number;
  readonly chemistry: Chemistry;
  readonly jet: Jet;
  readonly aim: Aim;
}

/** Every pour that `greedy` makes in a few whole runs, which are the liveliest that it can find. */
function greedyPours(): Case[] {
  const plan = planRuns(pourDecisions, { bots: ['greedy'], seed: 'bench', fields: {} });
  return range(RUNS).flatMap((run) => {
    const timeline = playRun(pourDecisions, plan, run);
    return timeline.log.flatMap((entry, position) => {
      if (isUndo(entry) || entry.move.type !== 'pour') return [];
      const { table } = timeline.stateAt(position);
      const { grid, key, hand, poured } = table.bench;
      const kit = activeEffectsOf(table);
      const jet = kit.jetOf(itemAt(hand, entry.move.vial), poured.length);
      return [{ grid, key, chemistry: kit.chemistry, jet, aim: entry.move }];
    });
  });
}

/** The cost of each tick of a pour, in milliseconds. */
function tickCosts(
  Kind: typeof Pour,
  { grid, key, chemistry, jet, aim }: Case,
  goesOn: (pour: Pour) => boolean,
): number[] {
  const costs: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const pour = new Kind(World.from(grid, chemistry, key), jet, aim);
    const step = (): void => pour.step();
    for (let tick = 0; goesOn(pour); tick++)
      costs[tick] = Math.min(costs[tick] ?? Infinity, millisecondsOf(step));
  }
  return costs;
}

/** The cost of a whole pour, in milliseconds. */
function pourCost(
  Kind: typeof Pour,
  { grid, key, chemistry, jet, aim }: Case,
  goesOn: (pour: Pour) => boolean,
): number {
  const costs = range(REPEATS).map(() => {
    const pour = new Kind(World.from(grid, chemistry, key), jet, aim);
    return millisecondsOf(() => {
      while (goesOn(pour)) pour.step();
    });
  });
  return Math.min(...costs);
}

const isMoving = (pour: Pour): boolean => !pour.isOver;
const isShortOfPlainTicks = ({ world }: Pour): boolean => world.tick < PLAIN_TICKS;

export const run: Suite = () => {
  const cases = greedyPours();
  const settling = cases.map((each) => pourCost(Pour, each, isMoving));
  const tracked = cases.map((each) => tickCosts(Pour, each, isMoving));
  const scanning = cases.map((each) => pourCost(FullScanPour, each, isShortOfPlainTicks));
  const plain = cases.map((each) => tickCosts(FullScanPour, each, isShortOfPlainTicks));
  const baseline = (value: number): { name: string; value: number } => ({
    name: `a full scan of ${PLAIN_TICKS} ticks`,
    value,
  });
  return [
    {
      name: `settling a pour, median of ${cases.length}`,
      value: percentile(settling, 50),
      unit: 'ms',
      baseline: baseline(percentile(scanning, 50)),
      target: 'under 1.5, and a tenth of the baseline',
    },
    {
      name: 'the worst tick of them all',
      value: Math.max(...tracked.flat()),
      unit: 'ms',
      baseline: baseline(Math.max(...plain.flat())),
      target: 'under 1',
    },
  ];
};
