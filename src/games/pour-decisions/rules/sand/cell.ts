/**
 * A cell is one 32-bit integer, so that moving it is one read and one write.
 *
 *   bits  0-4   material
 *   bits  5-10  fuel: the slides left to a liquid, or the ticks left to a gas
 *   bit  11     new: this pour brought it, or one of this pour's reactions made it
 *   bits 12-15  vigour: how much further a fresh product creeps or climbs
 *   bit  16     heading: set if a liquid slides to the right
 *   bits 17-22  cause: the reaction that made it or set it loose, counted from 1
 *   bits 23-30  the tick on which it last acted
 *   bit  31     laid: it was new in an earlier pour of the round
 */
export const MATERIAL_MASK = 31;
export const FUEL_SHIFT = 5;
export const FUEL_MASK = 63 << FUEL_SHIFT;
export const NEW_BIT = 1 << 11;
export const VIGOUR_SHIFT = 12;
export const VIGOUR_MASK = 15 << VIGOUR_SHIFT;
export const HEADING_BIT = 1 << 16;
export const CAUSE_SHIFT = 17;
export const CAUSE_MASK = 63 << CAUSE_SHIFT;
export const STAMP_SHIFT = 23;
export const STAMP_MASK = 255 << STAMP_SHIFT;
export const LAID_BIT = 1 << 31;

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

/** The ticks since a cell last acted. Its stamp wraps round, and so does this. */
export function ageOf(cell: number, tick: number): number {
  return (tick - ((cell & STAMP_MASK) >> STAMP_SHIFT)) & (STAMP_MASK >> STAMP_SHIFT);
}

export function causeOf(cell: number): number {
  return (cell & CAUSE_MASK) >> CAUSE_SHIFT;
}
