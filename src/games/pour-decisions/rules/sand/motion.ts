import { AIR, causeOf, FUEL_MASK, FUEL_SHIFT, fuelOf, FULL_SLIDES, HEADING_BIT, MATERIAL_MASK } from './cell';
import { FIXED, LIQUID } from './chemistry';
import { STRIDE } from './grid';
import type { World } from './world';

export const MAX_FALL = 4;
/** Pushing sideways through another liquid costs this many slides a cell. */
const WADING_COST = 4;
const ONE_FUEL = 1 << FUEL_SHIFT;

function yieldsTo(world: World, yielding: number, index: number): boolean {
  return ((yielding >> world.materialAt(index)) & 1) === 1;
}

function isSolid(world: World, index: number): boolean {
  const material = world.materialAt(index);
  return material !== AIR && world.chemistry.motion[material] === FIXED;
}

/** Nothing slips between two solids that meet at a corner. */
function canRoll(world: World, yielding: number, index: number, side: number): boolean {
  return yieldsTo(world, yielding, index + STRIDE + side) && !isSolid(world, index + side);
}

/** Where a cell falls or rolls to; its own place if it cannot. */
function fallFrom(world: World, index: number, yielding: number): number {
  let below = index + STRIDE;
  const under = world.materialAt(below);
  if (under === AIR) {
    const limit = index + MAX_FALL * STRIDE;
    while (below < limit && world.materialAt(below + STRIDE) === AIR) below += STRIDE;
    return below;
  }
  if ((yielding >> under) & 1) return below;
  const corners = (1 << world.materialAt(below - 1)) | (1 << world.materialAt(below + 1));
  if ((yielding & corners) === 0) return index;
  const goesLeft = canRoll(world, yielding, index, -1);
  const goesRight = canRoll(world, yielding, index, 1);
  if (goesLeft && goesRight) return world.noise(index) & 1 ? below + 1 : below - 1;
  if (goesLeft) return below - 1;
  return goesRight ? below + 1 : index;
}

function refilled({ chemistry }: World, cell: number): number {
  return chemistry.motion[cell & MATERIAL_MASK] === LIQUID ? (cell & ~FUEL_MASK) | FULL_SLIDES : cell;
}

/** Whether a solid is a lone crumb in mid-air, which falls as a grain would. */
export function isAdrift(world: World, index: number): boolean {
  if (world.materialAt(index + STRIDE) !== AIR) return false;
  for (let row = index - STRIDE; row <= index + STRIDE; row += STRIDE) {
    for (let other = row - 1; other <= row + 1; other++)
      if (other !== index && isSolid(world, other)) return false;
  }
  return true;
}

/** Returns whether the cell moved. */
export function fall(world: World, index: number, cell: number): boolean {
  const to = fallFrom(world, index, world.chemistry.sinksIn[cell & MATERIAL_MASK] ?? 0);
  if (to === index) return false;
  // A liquid that is pushed up has to level again, as much as one that falls.
  if (world.cells[to] !== AIR) world.cells[to] = refilled(world, world.cells[to] ?? AIR);
  world.move(index, to, refilled(world, cell));
  return true;
}

export function slide(world: World, index: number, cell: number): void {
  const slides = fuelOf(cell);
  if (slides === 0) return;
  const material = cell & MATERIAL_MASK;
  const yielding = world.chemistry.sinksIn[material] ?? 0;
  const ahead = cell & HEADING_BIT ? 1 : -1;
  const side = yieldsTo(world, yielding, index + ahead) ? ahead : -ahead;
  let to = index + side;
  if (!yieldsTo(world, yielding, to)) return;

  let cost = Math.min(slides, WADING_COST);
  if (world.materialAt(to) === AIR) {
    const reach = Math.min(slides, world.chemistry.flow[material] ?? 0);
    for (cost = 1; cost < reach; cost++) {
      if (world.materialAt(to + side) !== AIR || world.materialAt(to + STRIDE) === AIR) break;
      to += side;
    }
  }
  world.move(index, to, (side === ahead ? cell : cell ^ HEADING_BIT) - cost * ONE_FUEL);
}

/** Ages a gas, and lets it rise unless it clings to something that it may yet react with. */
export function drift(world: World, index: number, cell: number, clings: boolean): void {
  const { motion, residue } = world.chemistry;
  const noise = world.noise(index);
  if ((cell & FUEL_MASK) === 0) {
    world.put(index, world.fresh(residue[cell & MATERIAL_MASK] ?? AIR, causeOf(cell), noise));
    return;
  }
  const older = cell - ONE_FUEL;
  const to = index - STRIDE + (((noise >> 9) & 1) - ((noise >> 10) & 1));
  const above = world.materialAt(to);
  if (!clings && (above === AIR || motion[above] === LIQUID)) {
    world.move(index, to, older);
  } else {
    world.cells[index] = older;
    world.keepAwake(index);
  }
}
