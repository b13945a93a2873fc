/**
 * What is on a cell, as text from the bottom up: "0021" is two reds, a yellow and a blue on top.
 * The digits 0 to 5 are colours, and the empty text is an empty cell.
 */
export type Stack = string;

/** Takes the colour of a neighbour once it is on top. */
export const WILD = 'w';
/** Lies on top of a frozen stack, so that it matches nothing. */
export const ICE = '*';
/** A blocked cell. */
export const STONE = '#';
/** A cell that a puzzle's board does not have. */
export const GAP = '-';

/** A face-down tile. It has no colour until it is uncovered. */
export const HIDDEN = '?';
/** Lies at the bottom of a stack, and goes off when it is uncovered. */
export const BOMB = 'x';
/** Blocks a cell. It is written once for each burst beside it that it takes to break. */
export const CRATE = 'c';
/** Blocks a cell. It is written once for each burst, anywhere, that it takes to open. */
export const GATE = 'g';
/** The lock of each colour. One lies on top of a stack as ice does, until that colour bursts. */
export const LOCKS = 'ABCDEF';

export const COLOURS = 6;

export interface Run {
  readonly tile: string;
  readonly count: number;
}

export function topOf(stack: Stack): string {
  return stack.charAt(stack.length - 1);
}

export function isColour(tile: string): boolean {
  return tile >= '0' && tile <= '5';
}

export function isFrozen(stack: Stack): boolean {
  return stack.endsWith(ICE);
}

/** The colour that opens a stack's lock; null if it has none. */
export function lockOf(stack: Stack): string | null {
  const top = topOf(stack);
  return top >= 'A' && top <= 'F' ? String(LOCKS.indexOf(top)) : null;
}

/** The tiles alone, without whatever covers them or blocks the cell. */
export function tilesOf(stack: Stack): string {
  const top = topOf(stack);
  if (top === STONE || top === GAP || top === CRATE || top === GATE) return '';
  return top === ICE || lockOf(stack) !== null ? stack.slice(0, -1) : stack;
}

export function topRunLength(stack: Stack): number {
  const top = topOf(stack);
  let length = 0;
  while (length < stack.length && stack.charAt(stack.length - 1 - length) === top) length++;
  return length;
}

export function withoutTop(stack: Stack, count: number): Stack {
  return stack.slice(0, stack.length - count);
}

export function countRuns(stack: Stack): number {
  let runs = 0;
  for (let index = 0; index < stack.length; index++) {
    if (stack.charAt(index) !== stack.charAt(index - 1)) runs++;
  }
  return runs;
}

/** From the top down. */
export function runsOf(stack: Stack): Run[] {
  const runs: Run[] = [];
  for (let rest = tilesOf(stack); rest !== ''; rest = withoutTop(rest, topRunLength(rest))) {
    runs.push({ tile: topOf(rest), count: topRunLength(rest) });
  }
  return runs;
}

export function emptyCells(stacks: readonly Stack[]): number[] {
  return stacks.flatMap((stack, cell) => (stack === '' ? [cell] : []));
}
