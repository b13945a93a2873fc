import { Medal } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactElement } from 'react';
import { createStore, useStore } from 'zustand';
import { chime } from '../../engine/audio/instruments';
import { playSound } from '../../engine/audio/mixer';
import type { Achievement } from '../../engine/core/career';
import type { Match } from '../../engine/core/match';
import { toast } from '../feedback/notify';

const EARNED = chime([79, 84, 88, 91], 0.18, 0.9, 0.07);

/** Long enough for a move's animation to have begun. */
const SETTLE_MS = 400;

const unannounced = createStore<readonly Achievement[]>(() => []);
const earnedAtTheEnd = createStore<readonly (Achievement & { matchId: string })[]>(() => []);

/** What the last move earns goes on the end screen, which a notice would cover. */
export function celebrate(match: Match, achievement: Achievement): void {
  if (match.snapshot().standing.result) {
    earnedAtTheEnd.setState((earlier) => [...earlier, { ...achievement, matchId: match.info.id }], true);
  } else {
    unannounced.setState((earlier) => [...earlier, achievement], true);
  }
}

/** Announces achievements once the move that earned them has been acted out, so as not to hide or spoil it. */
export function useAchievementNotices(isAnimating: boolean): void {
  const waiting = useStore(unannounced);
  useEffect(() => {
    if (isAnimating || waiting.length === 0) return undefined;
    const timer = setTimeout(() => {
      playSound(EARNED);
      for (const { name, text } of waiting) toast(text, { award: `Achievement: ${name}` });
      unannounced.setState([], true);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isAnimating, waiting]);
}

export function FinalAwards({ match }: { match: Match }): ReactElement | null {
  const earned = useStore(earnedAtTheEnd).filter(({ matchId }) => matchId === match.info.id);
  if (earned.length === 0) return null;
  return (
    <ul aria-label="Achievements earned" className="mb-3 flex flex-wrap gap-1 text-xs font-extrabold">
      {earned.map(({ id, name, text }) => (
        <li
          key={id}
          title={text}
          className="flex animate-rise items-center gap-1 rounded-full bg-[#f6c453] px-2 py-0.5 text-[#4a2f05]"
        >
          <Medal className="size-4" /> {name}
        </li>
      ))}
    </ul>
  );
}
