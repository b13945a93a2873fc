/* A few thousand games leave rare weights to chance, so two pulls hold them to what is plausible. */

import { range } from '../../src/engine/core/arrays.ts';
import { TERMS } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';
import type { Term } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';
import { BEGINNER, valuesOf } from './values.ts';

/* How far, in centipawns, a weight is expected to lie from the first guess. */
const USUAL_SPREAD = 25;
/** Wider, as the cells of a smooth table move together and all their pulls add up. */
const TABLE_SPREAD = 45;
/** For a weight that is counted many times over in one position. */
const SMALL_SPREAD = 4;
const SPREADS: Readonly<Record<string, number>> = {
  material: 40,
  passerUnstoppable: 200,
  bishopPawns: SMALL_SPREAD,
  knightPawns: SMALL_SPREAD,
  rookPawns: SMALL_SPREAD,
  kingOpenLines: SMALL_SPREAD,
  kingRingAttack: 2 * SMALL_SPREAD,
};
/** How far the middle of three neighbours is expected to lie from their straight line, doubled. */
const USUAL_BEND = 7;
/** Ranks differ more from one to the next than squares or counts do. */
const RANK_BEND = 18;

const FIRST_GUESS = valuesOf(BEGINNER);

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

const RUNS = TERMS.filter(({ isSmooth }) => isSmooth).flatMap((term) => {
  const isByRank = term.columns === 8 || term.name === 'pawnSquare' || term.name === 'kingSquare';
  return runsIn(term).map((run) => ({ run, stiffness: stiffnessOf(isByRank ? RANK_BEND : USUAL_BEND) }));
});

/** Adds the slopes that draw values towards the first guess, and each table towards a straight line. */
export function addPriorSlopes(values: Float64Array, slopes: Float64Array, share: number): void {
  const add = (index: number, slope: number): void => {
    slopes[index] = (slopes[index] ?? 0) + share * slope;
  };
  values.forEach((value, index) => add(index, (SHRINKING[index] ?? 0) * (value - (FIRST_GUESS[index] ?? 0))));
  for (const { run, stiffness } of RUNS) {
    const [before, middle, after] = run;
    for (const stage of [0, 1]) {
      const valueAt = (weight: number): number => values[2 * weight + stage] ?? 0;
      const bend = stiffness * (valueAt(before) - 2 * valueAt(middle) + valueAt(after));
      add(2 * before + stage, bend);
      add(2 * middle + stage, -2 * bend);
      add(2 * after + stage, bend);
    }
  }
}
