import { useEffect } from 'react';
import { chime } from '../../engine/audio/instruments';
import { playSound } from '../../engine/audio/mixer';
import type { Achievement } from '../../engine/core/career';
import type { Match } from '../../engine/core/match';
import { observeMatch } from '../../engine/profile/telemetry';
import { trackCareer } from '../../engine/profile/tracking';
import { toast } from '../feedback/notify';
import { useGame } from './definition';

const EARNED = chime([79, 84, 88, 91], 0.18, 0.9, 0.07);

function celebrate({ name, text }: Achievement): void {
  playSound(EARNED, { delay: 0.4 });
  toast(`Achievement: ${name}. ${text}`);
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
