import { itemAt } from '../../../engine/core/arrays';
import type { Goal } from './goals';
import { makeCombo } from './goals';
import { PUZZLES } from './puzzles';
import type { Setup } from './setup';
import type { Stack } from './stack';

/** A fixed board and deal. */
export interface Scenario {
  readonly name: string;
  readonly goal: Goal;
  /** The cells in order, apart by spaces, with "|" between columns and "." for an empty cell. */
  readonly board: string;
  /** Apart by spaces; dealt three at a time. */
  readonly deal: string;
  /** The only cell that each stack of the deal may go to, in turn. */
  readonly script?: readonly number[];
}

export const TUTORIAL: Scenario = {
  name: 'Tutorial',
  goal: makeCombo(2),
  board: '. . . | . 0000 . . | . . . 2222222 . | . 11111111 . . | . . .',
  deal: '000 000 22211',
  script: [5, 1, 9],
};

export function scenarioOf({ mode, puzzle }: Setup): Scenario | null {
  if (mode === 'tutorial') return TUTORIAL;
  return mode === 'puzzle' ? itemAt(PUZZLES, puzzle - 1) : null;
}

export function stacksFrom(text: string): Stack[] {
  return text
    .trim()
    .split(/[\s|]+/)
    .map((cell) => (cell === '.' ? '' : cell));
}
