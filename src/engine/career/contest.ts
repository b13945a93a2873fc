import type { Seed } from '../core/contract';
import type { BoardKind } from './career';

const DAILY_SEED = /^daily-(\d{4}-\d\d-\d\d)$/;

export const ISSUED_SEED_PREFIX = 'ranked-';
export const ALL_TIME = 'all-time';

/** A leaderboard of a game is named by its UTC date, or is this one. */
export type Period = string;

export function dailySeed(day: string): Seed {
  return `daily-${day}`;
}

/** The board that a seed is for; null for any other seed, which makes a game practice. */
export function periodOf(seed: Seed): Period | null {
  return seed.startsWith(ISSUED_SEED_PREFIX) ? ALL_TIME : (DAILY_SEED.exec(seed)?.[1] ?? null);
}

export function kindOf(period: Period): BoardKind {
  return period === ALL_TIME ? ALL_TIME : 'daily';
}
