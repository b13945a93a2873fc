import { AIR, LAID_BIT, MATERIAL_MASK, NEW_BIT, WALL } from './cell';

export const WIDTH = 80;
export const HEIGHT = 64;

/** Rows are padded with wall to three words of the bitset, and no step needs a bounds check. */
export const STRIDE = 96;
export const WORDS_PER_ROW = 3;
const MARGIN = (STRIDE - WIDTH) / 2;
export const SIZE = STRIDE * (HEIGHT + 2);

/** Columns count from the left and rows from the top. */
export function indexOf(x: number, y: number): number {
  return (y + 1) * STRIDE + x + MARGIN;
}

export function columnOf(index: number): number {
  return (index % STRIDE) - MARGIN;
}

export function rowOf(index: number): number {
  return ((index / STRIDE) | 0) - 1;
}

export function materialAt(cells: Int32Array, x: number, y: number): number {
  const isInside = x >= 0 && x < WIDTH && y < HEIGHT;
  if (!isInside) return WALL;
  return y < 0 ? AIR : (cells[indexOf(x, y)] ?? WALL) & MATERIAL_MASK;
}

export function solidWall(): Int32Array {
  return new Int32Array(SIZE).fill(WALL);
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEF';
const RUN = /(\*?)([a-zA-F])(\d+)/g;

/**
 * A grid as text: for each run of one material, row after row, its letter and its length. With `marksLaid`, a run
 * that the player has poured or made has a star before it.
 */
export function packGrid(cells: Int32Array, marksLaid = false): string {
  const marked = marksLaid ? NEW_BIT | LAID_BIT : 0;
  let text = '';
  let kind = -1;
  let length = 0;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const cell = cells[indexOf(x, y)] ?? WALL;
      const next = (cell & MATERIAL_MASK) | (cell & marked ? NEW_BIT : 0);
      if (next !== kind) {
        text += `${length || ''}${next & NEW_BIT ? '*' : ''}${LETTERS.charAt(next & MATERIAL_MASK)}`;
        kind = next;
        length = 0;
      }
      length++;
    }
  }
  return text + length;
}

export function unpackGrid(text: string): Int32Array {
  const cells = solidWall();
  let place = 0;
  for (const [, star, letter = '', length] of text.matchAll(RUN)) {
    const cell = LETTERS.indexOf(letter) | (star ? LAID_BIT : 0);
    for (const end = place + Number(length); place < end; place++) {
      cells[indexOf(place % WIDTH, (place / WIDTH) | 0)] = cell;
    }
  }
  return cells;
}

/** Whether text is a whole grid, of materials whose codes are below `materials`. */
export function isPackedGrid(text: string, materials: number): boolean {
  let cells = 0;
  const rest = text.replace(RUN, (run, _star: string, letter: string, length: string) => {
    cells += Number(length);
    return LETTERS.indexOf(letter) < materials ? '' : run;
  });
  return rest === '' && cells === WIDTH * HEIGHT;
}
