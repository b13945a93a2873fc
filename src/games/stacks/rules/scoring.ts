import { itemAt } from '../../../engine/core/arrays';
import type { Settled } from './cascade';
import { isChallenge } from './setup';
import { POWER_UPS } from './state';
import type { PowerUp, View } from './state';

export const POINTS_PER_TILE = 10;
export const COMBO_POINTS = 5;

/** A chain of this many merges earns a power-up. */
export const EARNING_CHAIN = 6;
export const MAX_OF_A_POWER_UP = 2;

export function comboBonus(bursts: number): number {
  return Math.max(0, bursts - 1) * COMBO_POINTS;
}

export function pointsFor({ cleared, bursts }: Pick<Settled, 'cleared' | 'bursts'>): number {
  return cleared * POINTS_PER_TILE + comboBonus(bursts);
}

/** Power-ups are earned in turn, passing over any that the player has the most of. */
export function nextPowerUp({ setup, tally, powerUps }: View): PowerUp | null {
  if (!isChallenge(setup)) return null;
  const inTurn = POWER_UPS.map((_, step) => itemAt(POWER_UPS, (tally.earned + step) % POWER_UPS.length));
  return inTurn.find((powerUp) => powerUps[powerUp] < MAX_OF_A_POWER_UP) ?? null;
}
