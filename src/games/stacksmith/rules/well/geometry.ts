import { range } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';

/** Columns count from the left, and rows from the floor. */
export type Cell = readonly [x: number, y: number];

/** A shape in one of its four turns, measured from the bottom left corner of its box. */
export interface Form {
  readonly cells: readonly Cell[];
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  /** A bit for each block of each row, counted from `bottom` and `left`. */
  readonly masks: readonly number[];
}

function formOf(cells: readonly Cell[]): Form {
  const columns = cells.map(([x]) => x);
  const rows = cells.map(([, y]) => y);
  const left = Math.min(...columns);
  const bottom = Math.min(...rows);
  const height = Math.max(...rows) - bottom + 1;
  const maskOf = (row: number): number =>
    cells.reduce((mask, [x, y]) => (y - bottom === row ? mask | (1 << (x - left)) : mask), 0);
  const width = Math.max(...columns) - left + 1;
  return { cells, left, bottom, width, height, masks: range(height).map(maskOf) };
}

/** The four clockwise turns of a square picture, whose rows are split by slashes and run top down. */
export function formsOf(picture: string): Form[] {
  const lines = picture.split('/');
  const last = lines.length - 1;
  const spawn = lines.flatMap((line, row) =>
    line.split('').flatMap((mark, x): Cell[] => (mark === '#' ? [[x, last - row]] : [])),
  );
  const forms = [formOf(spawn)];
  for (const turn of range(3)) {
    forms.push(formOf(itemAt(forms, turn).cells.map(([x, y]) => [y, last - x])));
  }
  return forms;
}

/** Whether two forms look alike, wherever they sit in their boxes. */
export function isSameOutline(a: Form, b: Form): boolean {
  return a.height === b.height && a.masks.every((mask, row) => mask === b.masks[row]);
}
