import { itemAt } from '../../../engine/core/arrays';
import type { Settled } from './cascade';
import { editionOf } from './editions';
import type { Edition } from './editions/edition';
import { isChallenge } from './setup';
import { POWER_UPS } from './state';
import type { PowerUp, View } from './state';

export function comboBonus(edition: Edition, bursts: number): number {
  return Math.max(0, bursts - 1) * edition.tuning.comboPoints;
}

export function pointsFor(
  edition: Edition,
  { cleared, bursts }: Pick<Settled, 'cleared' | 'bursts'>,
): number {
  return cleared * edition.tuning.pointsPerTile + comboBonus(edition, bursts);
}

/** Power-ups are earned in turn, passing over any that the player has the most of. */
export function nextPowerUp(view: View): PowerUp | null {
  const { setup, tally, powerUps } = view;
  if (!isChallenge(setup)) return null;
  const inTurn = POWER_UPS.map((_, step) => itemAt(POWER_UPS, (tally.earned + step) % POWER_UPS.length));
  return inTurn.find((powerUp) => powerUps[powerUp] < editionOf(view).tuning.maxOfAPowerUp) ?? null;
}
