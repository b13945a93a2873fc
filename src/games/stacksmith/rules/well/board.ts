import { range } from 'es-toolkit';
import type { Cell, Form } from './geometry';

export const WIDTH = 12;
export const HEIGHT = 22;
/** Rows from this one up, scars counted, are above the heat line. */
export const HEAT_LINE = 7;
export const FULL_ROW = (1 << WIDTH) - 1;

export const EMPTY = '.';
export const JUNK = '#';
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

export function junkRow(gap: number): string {
  return range(WIDTH)
    .map((x) => (x === gap ? EMPTY : JUNK))
    .join('');
}

export function countJunkRows(rows: Rows): number {
  return rows.filter((row) => row.includes(JUNK)).length;
}

export function isFull(row: string): boolean {
  return !row.includes(EMPTY);
}
