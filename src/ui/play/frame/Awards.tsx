import { Medal } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactElement } from 'react';
import { createStore, useStore } from 'zustand';
import { chime } from '../../../engine/audio/instruments';
import { playSound } from '../../../engine/audio/mixer';
import type { Achievement } from '../../../engine/career/career';
import type { Match } from '../../../engine/match/match';
import { clearAwards, toast } from '../../feedback/notify';

const EARNED = chime([79, 84, 88, 91], 0.18, 0.9, 0.07);

/** Long enough for a move's animation to have begun. */
const SETTLE_MS = 400;

const unannounced = createStore<readonly Achievement[]>(() => []);
const earnedSoFar = createStore<readonly (Achievement & { matchId: string })[]>(() => []);

export function queueAchievement(match: Match, achievement: Achievement): void {
  unannounced.setState((earlier) => [...earlier, achievement], true);
  earnedSoFar.setState((earlier) => [...earlier, { ...achievement, matchId: match.info.id }], true);
}

/** Plays the chime and returns the achievements that are waiting to be announced. */
function takeUnannounced(): readonly Achievement[] {
  const waiting = unannounced.getState();
  if (waiting.length > 0) playSound(EARNED);
  unannounced.setState([], true);
  return waiting;
}

/** Announces achievements once the move that earned them has been acted out, so as not to hide or spoil it. */
export function useAchievementNotices(match: Match, isAnimating: boolean): void {
  const isWaiting = useStore(unannounced, (waiting) => waiting.length > 0);
  useEffect(() => {
    if (isAnimating || !isWaiting) return undefined;
    const timer = setTimeout(() => {
      if (match.snapshot().standing.result) return;
      for (const { name, text } of takeUnannounced()) toast(text, { award: `Achievement: ${name}` });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [match, isAnimating, isWaiting]);
}

/** A match's achievements on its end screen, in place of the notices that would cover it. */
export function FinalAwards({ match }: { match: Match }): ReactElement | null {
  const earned = useStore(earnedSoFar).filter(({ matchId }) => matchId === match.info.id);
  useEffect(() => {
    takeUnannounced();
    clearAwards();
  }, []);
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
