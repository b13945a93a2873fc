import type { Stack } from './stack';
import { tilesOf } from './stack';

/** What a goal is judged on. */
export interface Position {
  readonly stacks: readonly Stack[];
  /** The stacks in the tray and those still to be dealt. */
  readonly unplaced: readonly Stack[];
  readonly bursts: number;
  readonly bestChain: number;
  readonly bestCombo: number;
}

export interface Goal {
  readonly text: string;
  isMet(position: Position): boolean;
}

export const clearTheBoard: Goal = {
  text: 'Place every stack and clear the board',
  isMet: ({ stacks, unplaced }) => unplaced.length === 0 && stacks.every((stack) => tilesOf(stack) === ''),
};

export function makeBursts(count: number): Goal {
  return {
    text: count === 1 ? 'Make a burst' : `Make ${count} bursts`,
    isMet: ({ bursts }) => bursts >= count,
  };
}

export function makeCombo(count: number): Goal {
  return { text: `Make ${count} bursts with one placement`, isMet: ({ bestCombo }) => bestCombo >= count };
}

export function makeChain(length: number): Goal {
  return { text: `Chain ${length} merges with one placement`, isMet: ({ bestChain }) => bestChain >= length };
}
