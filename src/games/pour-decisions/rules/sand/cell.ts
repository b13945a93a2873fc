/**
 * A cell is one 32-bit integer, so that moving it is one read and one write.
 *
 *   bits  0-4   material
 *   bits  5-11  fuel: the slides left to a liquid, or the ticks left to a gas
 *   bits 12-15  vigour: how much further a fresh product creeps or climbs
 *   bit  16     heading: set if a liquid slides to the right
 *   bits 17-22  cause: the reaction that made it or set it loose, counted from 1
 *   bits 23-30  the tick on which it last acted
 */
export const MATERIAL_MASK = 31;
export const FUEL_SHIFT = 5;
export const FUEL_MASK = 127 << FUEL_SHIFT;
export const VIGOUR_SHIFT = 12;
export const VIGOUR_MASK = 15 << VIGOUR_SHIFT;
export const HEADING_BIT = 1 << 16;
export const CAUSE_SHIFT = 17;
export const CAUSE_MASK = 63 << CAUSE_SHIFT;
export const STAMP_SHIFT = 23;
export const STAMP_MASK = 255 << STAMP_SHIFT;

/** The first four materials, which the simulation knows by name. */
export const AIR = 0;
export const WALL = 1;
export const GLASS = 2;
export const SHOCK = 3;

/** A liquid may slide this far between one fall and the next. With no limit, it would never come to rest. */
export const FULL_SLIDES = 40 << FUEL_SHIFT;

export function fuelOf(cell: number): number {
  return (cell & FUEL_MASK) >> FUEL_SHIFT;
}

export function causeOf(cell: number): number {
  return (cell & CAUSE_MASK) >> CAUSE_SHIFT;
}
