import { useStore } from 'zustand';
import type { BoardKind } from '../../../engine/career/career';
import { kindOf, periodOf } from '../../../engine/career/contest';
import { attemptOf, profile, rankedAttempt } from '../../../engine/career/profile';
import type { Match } from '../../../engine/match/match';

export interface Ranking {
  /** The kind of board that the match was started for; null for any other match. */
  readonly board: BoardKind | null;
  /** It is played on a board's seed, but cannot go on that board. */
  readonly isPractice: boolean;
}

export function useRanking({ info, seats }: Match): Ranking {
  const current = useStore(profile);
  const attempt = attemptOf(current, info.id);
  const hasBoardSeed = seats.length > 0 && periodOf(info.seed ?? '') !== null;
  return {
    board: attempt ? kindOf(attempt.period) : null,
    isPractice: hasBoardSeed && !rankedAttempt(current, info.id),
  };
}
