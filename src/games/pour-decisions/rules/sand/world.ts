import {
  AIR,
  CAUSE_MASK,
  CAUSE_SHIFT,
  FUEL_SHIFT,
  FULL_SLIDES,
  GLASS,
  HEADING_BIT,
  LAID_BIT,
  MATERIAL_MASK,
  NEW_BIT,
  STAMP_MASK,
  STAMP_SHIFT,
} from './cell';
import { FIXED, GAS, LIQUID } from './chemistry';
import type { Chemistry } from './chemistry';
import { SIZE, STRIDE, unpackGrid } from './grid';

function scramble(value: number): number {
  const once = Math.imul(value, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return (twice ^ (twice >>> 13)) & 0x3fffffff;
}

/** The cells of a beaker, and which of them might act. */
export class World {
  readonly cells = new Int32Array(SIZE);
  /** A bit for each cell near a change. A cell whose bit is clear would do nothing if it were visited. */
  readonly awake = new Int32Array(SIZE / 32);
  /** A bit for each cell that holds something other than air, wall or glass. */
  readonly occupied = new Int32Array(SIZE / 32);
  /** Where a solid was destroyed, and by which reaction. What flows through the gap was set off by it. */
  readonly breaches = new Uint8Array(SIZE);
  tick = 0;
  stamp = 0;
  private salt = 0;

  constructor(
    public chemistry: Chemistry,
    private key: number,
  ) {}

  /** A beaker at rest, with only the cells awake that have room to move or something to react with. */
  static from(grid: string, chemistry: Chemistry, key: number): World {
    const world = new World(chemistry, key);
    world.cells.set(unpackGrid(grid));
    for (let index = STRIDE; index < SIZE - STRIDE; index++) {
      if (world.materialAt(index) > GLASS) world.settle(index);
    }
    return world;
  }

  /** Becomes a copy of a world at rest, which is far cheaper than unpacking it again. */
  restore(source: World): void {
    this.cells.set(source.cells);
    this.awake.set(source.awake);
    this.occupied.set(source.occupied);
    this.breaches.fill(0);
    this.chemistry = source.chemistry;
    this.key = source.key;
    this.tick = 0;
  }

  nextTick(): void {
    this.tick++;
    this.stamp = (this.tick << STAMP_SHIFT) & STAMP_MASK;
    this.salt = scramble(this.key + Math.imul(this.tick, 0x632be5ab));
  }

  /** Thirty random bits that depend only on the round's key, the tick and the place. */
  noise(place: number): number {
    return scramble(place ^ this.salt);
  }

  materialAt(index: number): number {
    return (this.cells[index] ?? AIR) & MATERIAL_MASK;
  }

  /** A new cell, with the slides or the life that its material starts with. */
  fresh(material: number, cause: number, noise: number): number {
    if (material === AIR) return AIR;
    const { motion, life } = this.chemistry;
    const cell = material | NEW_BIT | (cause << CAUSE_SHIFT) | (noise & HEADING_BIT);
    if (motion[material] === LIQUID) return cell | FULL_SLIDES;
    if (motion[material] === GAS) return cell | (((life[material] ?? 0) + (noise & 7)) << FUEL_SHIFT);
    return cell;
  }

  /** Writes a cell, which then rests until the next tick, and wakes all around it. */
  put(index: number, cell: number): void {
    const { occupied } = this;
    const word = index >> 5;
    if ((cell & MATERIAL_MASK) > GLASS) {
      this.cells[index] = (cell & ~STAMP_MASK) | this.stamp;
      occupied[word] = (occupied[word] ?? 0) | (1 << index);
    } else {
      this.cells[index] = cell & MATERIAL_MASK;
      occupied[word] = (occupied[word] ?? 0) & ~(1 << index);
    }
    this.wakeAround(index);
  }

  /** Moves `cell` from one place to another, and whatever was there takes its place. */
  move(from: number, to: number, cell: number): void {
    const breach = this.breaches[to] ?? 0;
    const moved = breach === 0 || cell & CAUSE_MASK ? cell : cell | (breach << CAUSE_SHIFT);
    const displaced = this.cells[to] ?? AIR;
    const isSolid = this.chemistry.motion[cell & MATERIAL_MASK] === FIXED;
    if (displaced === AIR && !isSolid) return this.moveIntoAir(from, to, moved);
    this.put(from, displaced);
    this.put(to, moved);
  }

  keepAwake(index: number): void {
    this.awake[index >> 5] = (this.awake[index >> 5] ?? 0) | (1 << index);
  }

  /** A bit for each material on the four sides of a cell. */
  beside(index: number): number {
    const across = (1 << this.materialAt(index - 1)) | (1 << this.materialAt(index + 1));
    return across | (1 << this.materialAt(index - STRIDE)) | (1 << this.materialAt(index + STRIDE));
  }

  /**
   * Nearly every move is of this kind, and needs few cells woken: a gap matters only to those above and beside
   * it, and a newcomer only to those that act on it.
   */
  private moveIntoAir(from: number, to: number, cell: number): void {
    const { cells, occupied } = this;
    cells[from] = AIR;
    cells[to] = (cell & ~STAMP_MASK) | this.stamp;
    occupied[from >> 5] = (occupied[from >> 5] ?? 0) & ~(1 << from);
    occupied[to >> 5] = (occupied[to >> 5] ?? 0) | (1 << to);
    this.wakeRow(from - STRIDE);
    this.wakeRow(from);
    if (this.beside(to) & (this.chemistry.actors[cell & MATERIAL_MASK] ?? 0)) this.wakeAround(to);
    else this.keepAwake(to);
  }

  private wakeAround(index: number): void {
    this.wakeRow(index - STRIDE);
    this.wakeRow(index);
    this.wakeRow(index + STRIDE);
  }

  /** Wakes a cell and those to its left and right. */
  private wakeRow(index: number): void {
    const { awake } = this;
    const word = (index - 1) >> 5;
    const shift = (index - 1) & 31;
    awake[word] = (awake[word] ?? 0) | (7 << shift);
    if (shift > 29) awake[word + 1] = (awake[word + 1] ?? 0) | (7 >> (32 - shift));
  }

  private settle(index: number): void {
    const { sinksIn, partners, motion } = this.chemistry;
    const material = this.materialAt(index);
    const yielding = sinksIn[material] ?? 0;
    const across = (1 << this.materialAt(index - 1)) | (1 << this.materialAt(index + 1));
    const corners = (1 << this.materialAt(index + STRIDE - 1)) | (1 << this.materialAt(index + STRIDE + 1));
    // A liquid with room beside it had spent its slides, or it would not have been at rest.
    if ((yielding & across) === 0) {
      const laid = (this.cells[index] ?? AIR) & LAID_BIT;
      this.cells[index] = (this.fresh(material, 0, scramble(index)) & ~NEW_BIT) | laid;
    }
    this.occupied[index >> 5] = (this.occupied[index >> 5] ?? 0) | (1 << index);
    const mayAct = (this.beside(index) | corners) & (yielding | (partners[material] ?? 0));
    if (mayAct || motion[material] === GAS) this.keepAwake(index);
  }
}
