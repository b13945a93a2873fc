import { range } from 'es-toolkit';

export const BOARD_SIZES = [7, 19, 37] as const;

/** Axial coordinates of a flat-topped hexagon. */
export interface Hex {
  readonly q: number;
  readonly r: number;
}

/** Cells are numbered column by column from the left, and from the top within a column. */
export interface Grid {
  readonly hexes: readonly Hex[];
  readonly neighbours: readonly (readonly number[])[];
  /** The column's letter and the row within it, such as "C3". */
  readonly names: readonly string[];
  /** The cells at each distance from the middle, clockwise. */
  readonly rings: readonly (readonly number[])[];
}

const CLOCKWISE = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

function distance(a: Hex, b: Hex): number {
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

/** Starts at the top, and walks the six sides. */
function ringOf(hexes: readonly Hex[], radius: number): number[] {
  const cells: number[] = [];
  let [q, r] = [0, -radius];
  for (const [across, down] of CLOCKWISE) {
    for (let step = 0; step < radius; step++) {
      cells.push(hexes.findIndex((hex) => hex.q === q && hex.r === r));
      q += across;
      r += down;
    }
  }
  return cells;
}

function buildGrid(radius: number): Grid {
  const span = range(2 * radius + 1).map((index) => index - radius);
  const hexes = span
    .flatMap((q) => span.map((r) => ({ q, r })))
    .filter((hex) => distance(hex, { q: 0, r: 0 }) <= radius);
  return {
    hexes,
    rings: range(radius + 1).map((each) => ringOf(hexes, each)),
    neighbours: hexes.map((hex) =>
      hexes.flatMap((other, cell) => (distance(hex, other) === 1 ? [cell] : [])),
    ),
    names: hexes.map(({ q, r }) => `${'ABCDEFG'.charAt(q + radius)}${r + radius + Math.min(0, q) + 1}`),
  };
}

const GRIDS = new Map<number, Grid>(BOARD_SIZES.map((cells, index) => [cells, buildGrid(index + 1)]));

export function gridOf(cells: number): Grid {
  const grid = GRIDS.get(cells);
  if (!grid) throw new RangeError(`No board has ${cells} cells`);
  return grid;
}
