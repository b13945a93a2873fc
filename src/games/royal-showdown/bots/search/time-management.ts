import type { Timing } from './budget';

export interface ClockReading {
  readonly ms: number;
  readonly incrementMs: number;
  /** Until more time is added, where the time control has periods. */
  readonly movesToGo?: number;
}

/** How many more moves a game is reckoned to last, however long it has been. */
const MOVES_AHEAD = 36;
/** Kept back for getting the move to whoever holds the clock. */
const TRANSIT_MS = 40;
const INCREMENT_SHARE = 0.6;
const LIMIT_OVER_AIM = 3.5;
const MOST_OF_CLOCK = 0.5;

/** How long to think over one move. */
export function allot({ ms, incrementMs, movesToGo = MOVES_AHEAD }: ClockReading): Omit<Timing, 'now'> {
  const usable = Math.max(1, ms - TRANSIT_MS);
  const share = usable / Math.min(movesToGo + 1, MOVES_AHEAD) + incrementMs * INCREMENT_SHARE;
  const limitMs = Math.min(share * LIMIT_OVER_AIM, usable * MOST_OF_CLOCK);
  return { aimMs: Math.min(share, limitMs / 2), limitMs };
}
