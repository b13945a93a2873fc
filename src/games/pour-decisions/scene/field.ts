import { Emitter } from '../../../engine/core/emitter';
import { codeOf } from '../rules/content/materials';
import { CAUSE_MASK, MATERIAL_MASK, WALL } from '../rules/sand/cell';
import type { Flight } from '../rules/sand/flights';
import { indexOf, STRIDE } from '../rules/sand/grid';
import { FRAME } from './frame';

const FIRE = codeOf('fire');
/** With this many burning cells, the glass is fully lit. */
const FULL_BLAZE = 150;

/** The frame's cells, and below them its soot. Rows are as wide as the grid's, so that it is copied in one piece. */
export const FIELD = { width: STRIDE, height: FRAME.height * 2, frameLeft: indexOf(FRAME.left, -1) };

export function texelOf(x: number, y: number): number {
  return indexOf(x, y) - (FRAME.top + 1) * STRIDE;
}

/** The simulation's cells as an image, which the shaders decode. It outlives any one canvas. */
export class Field {
  readonly image = new Int32Array(FIELD.width * FIELD.height);
  readonly cells = this.image.subarray(0, this.image.length / 2);
  /** 1 wherever a flame has touched the glass. */
  readonly soot = this.image.subarray(this.cells.length);
  readonly painted = new Emitter<void>();
  tick = 0;
  /** From 0 to 1, how much is burning. */
  blaze = 0;

  /** Cleans the soot off the glass. */
  wipe(): void {
    this.soot.fill(0);
  }

  paint(grid: Int32Array, flights: readonly Flight[] = [], tick = 0): void {
    const firstRow = -FRAME.top * STRIDE;
    this.tick = tick;
    this.cells.fill(0, 0, firstRow).fill(WALL, -STRIDE);
    this.cells.set(grid.subarray(STRIDE), firstRow);
    for (const { x, y, cell } of flights) {
      if (y >> 8 >= FRAME.top) this.cells[texelOf(x >> 8, y >> 8)] = cell;
    }
    this.blaze = Math.min(1, markSoot(this.cells, this.soot) / FULL_BLAZE);
    this.painted.emit();
  }
}

/** Only a flame that a reaction lit leaves soot. Returns how many cells are burning. */
function markSoot(cells: Int32Array, soot: Int32Array): number {
  let burning = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] ?? 0;
    if ((cell & MATERIAL_MASK) !== FIRE) continue;
    burning++;
    if (cell & CAUSE_MASK) soot[index] = 1;
  }
  return burning;
}
