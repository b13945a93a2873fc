import type { Puzzle } from '../../rules/puzzle/puzzle';
import { gridOf } from './design';
import { firstReactions } from './first-reactions';
import { plans } from './plans';
import { setups } from './setups';

export const DESIGNS = [...firstReactions, ...setups, ...plans];

/** The puzzles that ship with the game. Progress is kept by number, so new ones go at the end. */
export const PUZZLES = DESIGNS.map((design, index): Puzzle & { number: number } => {
  const { title, note, vials, tools = [], goal } = design;
  return { number: index + 1, title, note, grid: gridOf(design), vials, tools, goal };
});
