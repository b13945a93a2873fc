import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { progress, puzzleProgress } from '../../progress';
import { deck, dueCards } from '../../training/deck';
import type { Rating } from '../../training/rating';
import { clubHistory, PUZZLES, ratingAfter } from '../../training/rating';

export function useRatings(): { club: Rating | undefined; puzzles: Rating } {
  const games = useStore(progress, ({ ratedGames }) => ratedGames);
  const puzzles = useStore(puzzleProgress, ({ results }) => results);
  return useMemo(
    () => ({ club: clubHistory(games).at(-1), puzzles: ratingAfter(PUZZLES, puzzles) }),
    [games, puzzles],
  );
}

/** How many of the player's own mistakes are waiting to be tried again. */
export function useDueCount(): number {
  const state = useStore(deck);
  const [now] = useState(Date.now);
  return useMemo(() => dueCards(state, now).length, [state, now]);
}
