import { noop } from 'es-toolkit';
import type { Career } from '../../engine/career/career';
import { observeMatch } from '../../engine/career/telemetry';
import { trackCareer } from '../../engine/career/tracking';
import type { Game } from '../../engine/core/contract';
import type { Match } from '../../engine/match/match';
import { isImported } from '../../engine/storage/saves';
import type { GameDefinition } from './definition';
import { queueAchievement } from './frame/Awards';

/** Records what is played on this screen from now on: the career, the game's own progress, and any telemetry. */
export function trackProgress<G extends Game>(game: GameDefinition<G>, match: Match<G>): () => void {
  const { rules, career } = game;
  // Most of an imported game may be someone else's play, so even playing on from it earns nothing.
  if (isImported(match.info.id)) return noop;
  const counted: Career<G> = {
    ...career,
    achievements: (game.earnsAchievements?.() ?? true) ? career.achievements : [],
  };
  const stops = [
    trackCareer(rules.id, counted, match, (earned) => queueAchievement(match, earned)),
    observeMatch(rules.id, match, career.telemetry),
    match.subscribe(({ cause, snapshot: { view }, events }) => {
      if (cause !== 'jump') game.recordProgress?.({ match, view, events });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
