import { AIR, MATERIAL_MASK, WALL } from './cell';
import { FIXED, GAS } from './chemistry';
import { HEIGHT, indexOf, materialAt, STRIDE, WIDTH } from './grid';
import { MAX_FALL } from './motion';
import type { World } from './world';

/** Places and speeds in flight are in 256ths of a cell. */
export const UNIT = 256;
const GRAVITY = 34;
/** Enough to rise about 35 cells, and so to clear the dividers. */
const UPWARD_SPEED = 760;
const TOP_SPEED = MAX_FALL * UNIT;

/** A grain in the air. It is off the grid, and so costs nothing to its neighbours, until it lands. */
export interface Flight {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  readonly cell: number;
}

function isOpen(world: World, material: number): boolean {
  return material === AIR || world.chemistry.motion[material] === GAS;
}

/** A jet passes through loose grains in mid-air, or it would pile up on its own splashes. */
function isFalling(world: World, material: number, x: number, y: number): boolean {
  return world.chemistry.motion[material] !== FIXED && materialAt(world.cells, x, y + 1) === AIR;
}

/** A grain skips off a narrow pile of its own kind, which would otherwise grow as a tower up the jet. */
function glanceOff({ cells }: World, flight: Flight, x: number, y: number): boolean {
  const nearer = flight.x & (UNIT / 2) ? 1 : -1;
  const side = materialAt(cells, x + nearer, y) === AIR ? nearer : -nearer;
  if (flight.speedY <= 0 || materialAt(cells, x + side, y) !== AIR) return false;
  flight.x = (x + side) * UNIT + (flight.x & (UNIT - 1));
  flight.y = y * UNIT;
  flight.speedX = side * (16 + (flight.x & 63));
  flight.speedY >>= 1;
  return true;
}

/** Takes the steps that lead through plain air, which are nearly all, and returns how many those were. */
function clearSteps(cells: Int32Array, flight: Flight, stepX: number, stepY: number, steps: number): number {
  let { x, y } = flight;
  let taken = 0;
  for (; taken < steps && materialAt(cells, (x + stepX) >> 8, (y + stepY) >> 8) === AIR; taken++) {
    x += stepX;
    y += stepY;
  }
  flight.x = x;
  flight.y = y;
  return taken;
}

/** Flies for one tick, a cell at a time so that no divider is skipped. Returns what it hit, or air. */
export function fly(world: World, flight: Flight, wind: number): number {
  flight.speedX += wind;
  flight.speedY = Math.min(TOP_SPEED, flight.speedY + GRAVITY);
  const steps = (Math.max(Math.abs(flight.speedX), Math.abs(flight.speedY)) >> 8) + 1;
  let stepX = (flight.speedX / steps) | 0;
  const stepY = (flight.speedY / steps) | 0;
  for (let step = clearSteps(world.cells, flight, stepX, stepY, steps); step < steps; step++) {
    const x = (flight.x + stepX) >> 8;
    const y = (flight.y + stepY) >> 8;
    const ahead = materialAt(world.cells, x, y);
    if (ahead === WALL && stepX !== 0 && materialAt(world.cells, x, flight.y >> 8) === WALL) {
      flight.speedX = -(flight.speedX >> 1);
      stepX = 0;
    } else if (!isOpen(world, ahead) && !isFalling(world, ahead, x, y)) {
      return ahead === (flight.cell & MATERIAL_MASK) && glanceOff(world, flight, x, y) ? AIR : ahead;
    } else {
      flight.x += stepX;
      flight.y += stepY;
    }
  }
  return AIR;
}

/** Puts a grain on the grid. If its place was taken in the meantime, it goes on top, or else to the nearest gap. */
export function land(world: World, { x, y, cell }: Flight): void {
  const start = indexOf(x >> 8, Math.max(0, y >> 8));
  let index = start;
  while (!isOpen(world, world.materialAt(index)) && world.materialAt(index) !== WALL) index -= STRIDE;
  if (world.materialAt(index) === WALL) index = nearestGap(world, start);
  if (index < 0) return;
  // A flame is pushed up by what lands on it, or the rest of a hot vial would smother its own sparks.
  const gas = world.materialAt(index);
  if (gas !== AIR && gas !== (cell & MATERIAL_MASK) && isOpen(world, world.materialAt(index - STRIDE))) {
    world.put(index - STRIDE, world.cells[index] ?? AIR);
  }
  world.put(index, cell);
}

/** Throws every loose cell that has open air above it, from the top down, so that whole wells lift and rain back. */
export function throwUpwards(world: World, flights: Flight[]): void {
  const { motion } = world.chemistry;
  for (let y = 1; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const index = indexOf(x, y);
      const cell = world.cells[index] ?? AIR;
      const kind = motion[cell & MATERIAL_MASK];
      if (kind === FIXED || kind === GAS || !isOpen(world, world.materialAt(index - STRIDE))) continue;
      const noise = world.noise(index);
      world.put(index, AIR);
      const speed = { speedX: (noise & 63) - 32, speedY: -(UPWARD_SPEED + ((noise >> 8) & 127)) };
      flights.push({ x: x * UNIT + UNIT / 2, y: y * UNIT + UNIT / 2, ...speed, cell });
    }
  }
}

function nearestGap({ cells }: World, start: number): number {
  const isGap = (index: number): boolean => ((cells[index] ?? WALL) & MATERIAL_MASK) === AIR;
  for (let distance = 1; distance < cells.length; distance++) {
    if (isGap(start - distance)) return start - distance;
    if (isGap(start + distance)) return start + distance;
  }
  return -1;
}
