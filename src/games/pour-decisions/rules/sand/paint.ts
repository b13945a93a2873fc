import { codeOf } from '../content/materials';
import type { MaterialId } from '../content/materials';
import { WALL } from './cell';
import { HEIGHT, indexOf } from './grid';

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Fills a box, but never the wall, and if `only` is given no cell of any other material. */
export function paint(
  cells: Int32Array,
  [left, top, right, bottom]: Box,
  material: MaterialId,
  only?: number,
): void {
  const code = codeOf(material);
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      // Vines stand as a lattice, which lets in air, flame and water.
      const isGap = material === 'vine' && (x + y) % 4 !== 0 && (x - y + HEIGHT) % 6 > 1;
      const old = cells[indexOf(x, y)];
      if (old !== WALL && old === (only ?? old) && !isGap) cells[indexOf(x, y)] = code;
    }
  }
}
