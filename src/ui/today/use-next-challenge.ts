import { use } from 'react';
import { useStore } from 'zustand';
import { shortSeed } from '../../engine/career/contest';
import { shortResult } from '../../engine/career/medals';
import { profile } from '../../engine/career/profile';
import { currentDay } from '../../engine/net/server-clock';
import { CatalogContext } from '../play/listing';
import { goTo, paths } from '../routes';

/** Starts, or goes back to, a game's short challenge of a day. */
export function challengePath(game: string, day: string): string {
  return paths.newMatch(game, [
    ['seed', shortSeed(day)],
    ['short', 'true'],
  ]);
}

/** Where one of today's challenges leads: to the next that is unfinished, or to the card. Null for another day. */
export function useNextChallenge(
  game: string,
  day?: string | null,
): { label: string; go: () => void } | null {
  const catalog = use(CatalogContext);
  const current = useStore(profile);
  if (day !== currentDay()) return null;

  const place = catalog.findIndex(({ id }) => id === game);
  const others = [...catalog.slice(place + 1), ...catalog.slice(0, place)];
  const next = others.find(({ id }) => !shortResult(current, id, day));
  if (!next) return { label: 'See your card', go: () => goTo(paths.todaysCard) };
  return { label: `Next: ${next.title}`, go: () => goTo(challengePath(next.id, day)) };
}
