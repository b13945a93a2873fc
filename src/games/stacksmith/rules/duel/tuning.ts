import type { Edition } from '../editions/edition';
import { hexesOn } from '../fight/curse-effects';
import { ticksIn } from '../well/time';
import type { Well } from '../well/well';

/**
 * A curse takes this long to cross to the other board, and no board may run this far ahead of the other.
 * So a curse is always set for a tick that its target has yet to play, in whatever order their moves come.
 */
export const FLIGHT_TICKS = ticksIn(1);

export function furyAt(edition: Edition, tick: number): number {
  return Math.floor(tick / ticksIn(edition.tuning.duelFurySeconds));
}

export function rowCostAt(edition: Edition, tick: number): number {
  return Math.max(
    edition.tuning.rowCost.least,
    edition.tuning.rowCost.first - furyAt(edition, tick) * edition.tuning.rowCost.lessPerFury,
  );
}

/** In rows a minute. It rises without limit, so that every round ends. */
export function duelGravityOf(edition: Edition, well: Well): number {
  let gravity =
    edition.tuning.duelGravity.base + furyAt(edition, well.tick) * edition.tuning.duelGravity.perFury;
  for (const hex of hexesOn(edition, well)) gravity += hex.gravity ?? 0;
  return gravity;
}
