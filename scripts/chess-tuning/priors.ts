/* Any number of games leaves rare weights to chance, so two pulls hold them to what is plausible. */

import { range } from 'es-toolkit';
import { TERMS } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';
import type { Term } from '../../src/games/royal-showdown/bots/evaluation/terms.ts';
import { FIRST_GUESS } from './first-guess.ts';
import { valuesOf } from './values.ts';

/** How far, in centipawns, a weight is expected to lie from the first guess. */
const USUAL_SPREAD = 25;
/** The first pattern that fits a term's name overrides that. */
const SPREADS: readonly (readonly [RegExp, number])[] = [
  [/^(material|passerUnstoppable|attackBase|attackWithoutQueen)$/, 150],
  [/^attack/, 60],
  [/From(Own|Enemy)King$/, 15],
];
/** The bend at the middle of three neighbours in a table, as a share of the spread. */
const BEND = 0.5;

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

const STIFFNESSES = Float64Array.from(
  TERMS.flatMap(({ name, rows, columns }) => {
    const spread = SPREADS.find(([pattern]) => pattern.test(name))?.[1] ?? USUAL_SPREAD;
    return range(2 * rows * columns).map(() => stiffnessOf(spread));
  }),
);

/** As places among the values, for the middlegame and for the ending. */
const RUNS = TERMS.filter(({ isSmooth }) => isSmooth)
  .flatMap(runsIn)
  .flatMap(([before, middle, after]) =>
    [0, 1].map((stage) => ({
      before: 2 * before + stage,
      middle: 2 * middle + stage,
      after: 2 * after + stage,
    })),
  );

/** Adds the slopes that draw values towards the first guess, and keep each table's departures from it smooth. */
export function addPriorSlopes(values: Float64Array, slopes: Float64Array, share: number): void {
  const departure = (index: number): number => (values[index] ?? 0) - (GUESSES[index] ?? 0);
  const add = (index: number, slope: number): void => {
    slopes[index] = (slopes[index] ?? 0) + share * slope;
  };
  STIFFNESSES.forEach((stiffness, index) => add(index, stiffness * departure(index)));
  for (const { before, middle, after } of RUNS) {
    const stiffness = (STIFFNESSES[middle] ?? 0) * stiffnessOf(BEND);
    const bend = stiffness * (departure(before) - 2 * departure(middle) + departure(after));
    add(before, bend);
    add(middle, -2 * bend);
    add(after, bend);
  }
}
