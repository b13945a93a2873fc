import { AIR, CAUSE_MASK, CAUSE_SHIFT, FUEL_SHIFT, FULL_SLIDES, GLASS } from './cell';
import { HEADING_BIT, MATERIAL_MASK, STAMP_MASK, STAMP_SHIFT } from './cell';
import { GAS, LIQUID } from './chemistry';
import type { Chemistry } from './chemistry';
import { SIZE, STRIDE, unpackGrid, WORDS_PER_ROW } from './grid';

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

  /** A beaker at rest, with only the cells on a boundary awake. */
  static from(grid: string, chemistry: Chemistry, key: number): World {
    const world = new World(chemistry, key);
    const materials = unpackGrid(grid);
    world.cells.set(materials);
    for (let index = STRIDE; index < SIZE - STRIDE; index++) {
      if ((materials[index] ?? AIR) > GLASS) world.settle(index, materials);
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
    const cell = material | (cause << CAUSE_SHIFT) | (noise & HEADING_BIT);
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
    this.put(from, this.cells[to] ?? AIR);
    this.put(to, breach === 0 || cell & CAUSE_MASK ? cell : cell | (breach << CAUSE_SHIFT));
  }

  keepAwake(index: number): void {
    this.awake[index >> 5] = (this.awake[index >> 5] ?? 0) | (1 << index);
  }

  private wakeAround(index: number): void {
    const corner = index - STRIDE - 1;
    const shift = corner & 31;
    this.wakeThreeRows(corner >> 5, 7 << shift);
    if (shift > 29) this.wakeThreeRows((corner >> 5) + 1, 7 >> (32 - shift));
  }

  private wakeThreeRows(word: number, bits: number): void {
    const { awake } = this;
    awake[word] = (awake[word] ?? 0) | bits;
    awake[word + WORDS_PER_ROW] = (awake[word + WORDS_PER_ROW] ?? 0) | bits;
    awake[word + 2 * WORDS_PER_ROW] = (awake[word + 2 * WORDS_PER_ROW] ?? 0) | bits;
  }

  private settle(index: number, materials: Int32Array): void {
    const material = materials[index] ?? AIR;
    const isAlike = (offset: number): boolean =>
      materials[index + offset - 1] === material &&
      materials[index + offset] === material &&
      materials[index + offset + 1] === material;
    // A liquid with room beside it had spent its slides, or it would not have been at rest.
    const yielding = this.chemistry.sinksIn[material] ?? 0;
    const sides = (1 << (materials[index - 1] ?? AIR)) | (1 << (materials[index + 1] ?? AIR));
    if ((yielding & sides) === 0) this.cells[index] = this.fresh(material, 0, scramble(index));
    this.occupied[index >> 5] = (this.occupied[index >> 5] ?? 0) | (1 << index);
    const isBuried = isAlike(-STRIDE) && isAlike(0) && isAlike(STRIDE);
    if (!isBuried || this.chemistry.motion[material] === GAS) this.keepAwake(index);
  }
}
