import { range } from 'es-toolkit';
import type { Cell, Form } from './geometry';

export const WIDTH = 12;
export const HEIGHT = 22;
export const FULL_ROW = (1 << WIDTH) - 1;

export const EMPTY = '.';
export const JUNK = '#';
/** An enemy's helper, which sits in the stack as junk does. */
export const MINION = '@';
/** The side of a well that has been narrowed. */
export const WALL = '|';
const EMPTY_ROW = EMPTY.repeat(WIDTH);
const EMPTY_CODE = EMPTY.charCodeAt(0);

/** The stack from its floor up, a letter for each block. Scars lie under it and are not part of it. */
export type Rows = readonly string[];

export function masksOf(rows: Rows): number[] {
  return rows.map((row) => {
    let mask = 0;
    for (let x = 0; x < WIDTH; x++) if (row.charCodeAt(x) !== EMPTY_CODE) mask |= 1 << x;
    return mask;
  });
}

/** Whether a form, its box at `x` and `y`, is inside the walls and clear of the stack. */
export function fits(masks: readonly number[], form: Form, x: number, y: number): boolean {
  const left = x + form.left;
  const bottom = y + form.bottom;
  if (left < 0 || bottom < 0 || left + form.width > WIDTH) return false;
  for (let row = 0; row < form.height && bottom + row < masks.length; row++) {
    if ((masks[bottom + row] ?? 0) & ((form.masks[row] ?? 0) << left)) return false;
  }
  return true;
}

/** The walls and the floor count as filled. */
export function isFilled(masks: readonly number[], x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || (((masks[y] ?? 0) >> x) & 1) === 1;
}

export function blockAt(rows: Rows, [x, y]: Cell): string {
  return rows[y]?.[x] ?? EMPTY;
}

export function columnHeight(rows: Rows, x: number): number {
  return rows.findLastIndex((row) => row[x] !== EMPTY) + 1;
}

/** Sets cells to a letter, growing or trimming the stack to suit. */
export function withBlocks(rows: Rows, cells: readonly Cell[], letter: string): string[] {
  const result = [...rows];
  for (const [x, y] of cells) {
    while (result.length <= y) result.push(EMPTY_ROW);
    const row = result[y] ?? EMPTY_ROW;
    result[y] = row.slice(0, x) + letter + row.slice(x + 1);
  }
  while (result.at(-1) === EMPTY_ROW) result.pop();
  return result;
}

export function junkRow(...gaps: number[]): string {
  return range(WIDTH)
    .map((x) => (gaps.includes(x) ? EMPTY : JUNK))
    .join('');
}

export function countJunkRows(rows: Rows): number {
  return rows.filter((row) => row.includes(JUNK)).length;
}

export function isFull(row: string): boolean {
  return !row.includes(EMPTY);
}

export function cellsHolding(rows: Rows, isWanted: (letter: string) => boolean): Cell[] {
  return rows.flatMap((row, y) =>
    range(WIDTH).flatMap((x): Cell[] => (isWanted(row.charAt(x)) ? [[x, y]] : [])),
  );
}

export function countOf(rows: Rows, letter: string): number {
  return rows.join('').split(letter).length - 1;
}

/** The empty cells that have a block above them, the highest first. */
export function holesOf(rows: Rows): Cell[] {
  return cellsHolding(rows, (letter) => letter === EMPTY)
    .filter(([x, y]) => y < columnHeight(rows, x))
    .toReversed();
}

/** Lets the blocks of these columns fall into the holes under them. */
export function compacted(rows: Rows, columns: readonly number[] = range(WIDTH)): string[] {
  const stacks = range(WIDTH).map((x) => {
    const letters = rows.map((row) => row.charAt(x));
    return columns.includes(x) ? letters.filter((letter) => letter !== EMPTY) : letters;
  });
  const fallen = rows.map((_, y) => stacks.map((letters) => letters[y] ?? EMPTY).join(''));
  return withBlocks(fallen, [], EMPTY);
}

/** Fills so many columns at each side of the stack with wall. A row that would be only wall is no row. */
export function walled(rows: Rows, walls: number): string[] {
  const withSides = (row: string, letter: string): string =>
    letter.repeat(walls) + row.slice(walls, WIDTH - walls) + letter.repeat(walls);
  const inner = rows.map((row) => withSides(row, EMPTY));
  return withBlocks(inner, [], EMPTY).map((row) => withSides(row, WALL));
}
