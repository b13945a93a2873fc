/* A few thousand games leave rare weights to chance, so two pulls hold them to what is plausible. */

import { range } from '../../src/engine/core/arrays.ts';
import { TERMS } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';
import type { Term } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';
import { FIRST_GUESS } from './first-guess.ts';
import { valuesOf } from './values.ts';

/* How far, in centipawns, a weight is expected to lie from the first guess. */
const USUAL_SPREAD = 8;
/** Wider, as the cells of a smooth table move together and all their pulls add up. */
const TABLE_SPREAD = 20;
/** For a weight that is counted many times over in one position. */
const SMALL_SPREAD = 2;
const SPREADS: Readonly<Record<string, number>> = {
  passerUnstoppable: 100,
  passerOwnKing: 2 * SMALL_SPREAD,
  passerEnemyKing: 2 * SMALL_SPREAD,
  bishopPawns: SMALL_SPREAD,
  knightPawns: SMALL_SPREAD,
  rookPawns: SMALL_SPREAD,
  kingOpenLines: SMALL_SPREAD,
  kingRingAttack: 2 * SMALL_SPREAD,
};
/** The same for the bend at the middle of three neighbours in a table. */
const BEND_SPREAD = 8;

const GUESSES = valuesOf(FIRST_GUESS);

/** Each run of three neighbours in a table, along its rows and down its columns. */
function runsIn({ first, rows, columns }: Term): [number, number, number][] {
  return range(rows * columns).flatMap((cell) => {
    const steps = [(cell % columns) + 2 < columns ? 1 : 0, cell + 2 * columns < rows * columns ? columns : 0];
    const start = first + cell;
    return steps
      .filter(Boolean)
      .map((step): [number, number, number] => [start, start + step, start + 2 * step]);
  });
}

function stiffnessOf(spread: number): number {
  return 1 / spread ** 2;
}

const SHRINKING = TERMS.flatMap(({ name, rows, columns, isSmooth }) => {
  const spread = SPREADS[name] ?? (isSmooth ? TABLE_SPREAD : USUAL_SPREAD);
  return range(2 * rows * columns).map(() => stiffnessOf(spread));
});

const RUNS = TERMS.filter(({ isSmooth }) => isSmooth).flatMap(runsIn);

/** Adds the slopes that draw values towards the first guess, and keep each table's departures from it smooth. */
export function addPriorSlopes(values: Float64Array, slopes: Float64Array, share: number): void {
  const departure = (index: number): number => (values[index] ?? 0) - (GUESSES[index] ?? 0);
  const add = (index: number, slope: number): void => {
    slopes[index] = (slopes[index] ?? 0) + share * slope;
  };
  for (const [index, stiffness] of SHRINKING.entries()) add(index, stiffness * departure(index));
  for (const run of RUNS) {
    for (const stage of [0, 1]) {
      const [before = 0, middle = 0, after = 0] = run.map((weight) => 2 * weight + stage);
      const bend = stiffnessOf(BEND_SPREAD) * (departure(before) - 2 * departure(middle) + departure(after));
      add(before, bend);
      add(middle, -2 * bend);
      add(after, bend);
    }
  }
}
