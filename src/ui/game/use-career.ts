import { useEffect } from 'react';
import type { Match } from '../../engine/core/match';
import { observeMatch } from '../../engine/profile/telemetry';
import { trackCareer } from '../../engine/profile/tracking';
import { celebrate } from './Awards';
import { useGame } from './definition';

/** Counts a match that is being played in the profile, and in the telemetry of a player who has opted in. */
export function useCareer(match: Match | null): void {
  const game = useGame();
  useEffect(() => {
    if (!match) return undefined;
    const { rules, career } = game;
    const achievements = (game.earnsAchievements?.() ?? true) ? career.achievements : [];
    const stops = [
      trackCareer(rules.id, { ...career, achievements }, match, (earned) => celebrate(match, earned)),
      observeMatch(rules.id, match, career.telemetry),
    ];
    return () => stops.forEach((stop) => stop());
  }, [game, match]);
}
