/* What tools do to the cells of a beaker at rest. Whatever they loosen or light acts in the pour that follows. */
import { range } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';
import { Rng } from '../../../../engine/core/rng';
import { codeOf, MATERIAL_IDS, MATERIALS } from '../content/materials';
import type { MaterialId } from '../content/materials';
import { AIR, GLASS, LAID_BIT, MATERIAL_MASK, WALL } from './cell';
import { HEIGHT, indexOf, materialAt, STRIDE } from './grid';
import { paint } from './paint';

/** Above the dividers, and below the trays. */
const FUSE_ROW = 29;
const FUSE_REACH = 16;
const WALL_TOP = 26;
const STIR_REACH = 7;
const LADLE_CELLS = 100;
const CHARGE_RADIUS = 5;

/** The first row of a column, from `from` down, that is not air. A flask's shoulder is passed over. */
function surfaceRow(cells: Int32Array, x: number, from = 0): number {
  let y = from;
  while (y < HEIGHT && materialAt(cells, x, y) === WALL) y++;
  while (materialAt(cells, x, y) === AIR) y++;
  return y;
}

/** The material on top at a column; null if that is the beaker or its glass. */
export function surfaceAt(cells: Int32Array, x: number): MaterialId | null {
  const code = materialAt(cells, x, surfaceRow(cells, x));
  return code > GLASS ? itemAt(MATERIAL_IDS, code) : null;
}

export function isLoose(material: MaterialId | null): boolean {
  return material !== null && ['powder', 'liquid'].includes(MATERIALS[material].motion);
}

/** The cells of the surface's material that are joined to it, the nearest first. */
function surfaceRegion(cells: Int32Array, x: number): number[] {
  const start = indexOf(x, surfaceRow(cells, x));
  const materialOf = (index: number): number => (cells[index] ?? WALL) & MATERIAL_MASK;
  const region = new Set(materialOf(start) > GLASS ? [start] : []);
  for (const index of region) {
    for (const other of [index - STRIDE, index - 1, index + 1, index + STRIDE])
      if (materialOf(other) === materialOf(start)) region.add(other);
  }
  return [...region];
}

export function drill(cells: Int32Array, x: number): void {
  paint(cells, [x - 2, 0, x + 2, HEIGHT], 'air');
}

/** Shuffles the loose cells that lie together with the surface, near the column. */
export function stir(cells: Int32Array, x: number): void {
  const holdsLoose = (column: number, y: number): boolean =>
    isLoose(itemAt(MATERIAL_IDS, materialAt(cells, column, y)));
  const spots = new Map([[indexOf(x, surfaceRow(cells, x)), [x, surfaceRow(cells, x)] as const]]);
  for (const [column, y] of spots.values()) {
    const sides = [
      [column - 1, y],
      [column + 1, y],
      [column, y - 1],
      [column, y + 1],
    ] as const;
    for (const side of sides)
      if (Math.abs(side[0] - x) <= STIR_REACH && holdsLoose(side[0], side[1]))
        spots.set(indexOf(side[0], side[1]), side);
  }
  const places = [...spots.keys()];
  const mixed = Rng.from(String(x), 'stirrer').shuffled(places.map((index) => cells[index] ?? AIR));
  for (const [turn, index] of places.entries()) cells[index] = itemAt(mixed, turn);
}

export function layFuse(cells: Int32Array, x: number): void {
  paint(cells, [x - FUSE_REACH - 1, FUSE_ROW, x + FUSE_REACH + 1, FUSE_ROW + 2], 'wood', AIR);
  for (const column of [x - FUSE_REACH - 1, x - FUSE_REACH, x + FUSE_REACH - 1, x + FUSE_REACH])
    paint(cells, [column, FUSE_ROW, column + 1, surfaceRow(cells, column, FUSE_ROW + 2)], 'wood', AIR);
}

export function buildWall(cells: Int32Array, x: number): void {
  for (const y of range(WALL_TOP, HEIGHT)) {
    for (const column of [x - 1, x, x + 1])
      if (materialAt(cells, column, y) !== WALL) cells[indexOf(column, y)] = codeOf('wood') | LAID_BIT;
  }
}

export function scoop(cells: Int32Array, x: number): void {
  const topFirst = surfaceRegion(cells, x).sort((a, b) => a - b);
  for (const index of topFirst.slice(0, LADLE_CELLS)) cells[index] = AIR;
}

export function light(cells: Int32Array, x: number): void {
  for (const column of range(x - 4, x + 5)) {
    const y = surfaceRow(cells, column);
    paint(cells, [column, y - 4, column + 1, y], 'fire', AIR);
  }
}

export function buryCharge(cells: Int32Array, x: number): void {
  let floor = HEIGHT;
  while (floor > 0 && materialAt(cells, x, floor - 1) === WALL) floor--;
  const middle = floor - CHARGE_RADIUS;
  for (const down of range(1 - CHARGE_RADIUS, CHARGE_RADIUS)) {
    const reach = Math.min(CHARGE_RADIUS - 1, CHARGE_RADIUS + 1 - Math.abs(down));
    paint(cells, [x - reach, middle + down, x + reach + 1, middle + down + 1], 'gunpowder');
  }
  paint(cells, [x - 1, middle - 1, x + 2, middle + 2], 'fire');
}

export function markLaid(cells: Int32Array, x: number): void {
  for (const index of surfaceRegion(cells, x)) cells[index] = (cells[index] ?? AIR) | LAID_BIT;
}
