import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import { chime } from '../../engine/audio/instruments';
import { playSound } from '../../engine/audio/mixer';
import type { Achievement } from '../../engine/core/career';
import type { Match } from '../../engine/core/match';
import { observeMatch } from '../../engine/profile/telemetry';
import { trackCareer } from '../../engine/profile/tracking';
import { toast } from '../feedback/notify';
import { useGame } from './definition';

const EARNED = chime([79, 84, 88, 91], 0.18, 0.9, 0.07);

/** Long enough for a move's animation to have begun. */
const SETTLE_MS = 400;

const unannounced = createStore<readonly Achievement[]>(() => []);

function celebrate(achievement: Achievement): void {
  unannounced.setState((earlier) => [...earlier, achievement], true);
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

/** Counts a match that is being played in the profile, and in the telemetry of a player who has opted in. */
export function useCareer(match: Match | null): void {
  const game = useGame();
  useEffect(() => {
    if (!match) return undefined;
    const { rules, career } = game;
    const achievements = (game.earnsAchievements?.() ?? true) ? career.achievements : [];
    const stops = [
      trackCareer(rules.id, { ...career, achievements }, match, celebrate),
      observeMatch(rules.id, match, career.telemetry),
    ];
    return () => stops.forEach((stop) => stop());
  }, [game, match]);
}
