import { hexesOn } from '../harming';
import { ticksIn } from '../time';
import type { Well } from '../well';

export const ROUNDS_TO_WIN = 2;

/**
 * A curse takes this long to cross to the other board, and no board may run this far ahead of the other.
 * So a curse is always set for a tick that its target has yet to play, in whatever order their moves come.
 */
export const FLIGHT_TICKS = ticksIn(1);
/** How long a curse that has arrived is counted down, at first and however often it is put off. */
export const WARNING_SECONDS = { usual: 3, longest: 8 };
/** Curses land at least this far apart. */
export const SPACING_TICKS = ticksIn(0.5);
export const MOST_ROWS_AT_ONCE = 6;

export const FURY_SECONDS = 30;
/** The damage that makes one row of junk. */
export const ROW_COST = { first: 24, lessPerFury: 4, least: 4 };
/** In rows a minute. */
const GRAVITY = { base: 55, perFury: 20 };

export function furyAt(tick: number): number {
  return Math.floor(tick / ticksIn(FURY_SECONDS));
}

export function rowCostAt(tick: number): number {
  return Math.max(ROW_COST.least, ROW_COST.first - furyAt(tick) * ROW_COST.lessPerFury);
}

/** In rows a minute. It rises without limit, so that every round ends. */
export function duelGravityOf(well: Well): number {
  let gravity = GRAVITY.base + furyAt(well.tick) * GRAVITY.perFury;
  for (const hex of hexesOn(well)) gravity += hex.gravity ?? 0;
  return gravity;
}
