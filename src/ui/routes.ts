import { useSyncExternalStore } from 'react';
import type { Choice } from '../engine/core/setup';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

function useHashPart(part: (address: URL) => string): string {
  // Parsing against a dummy origin splits path from query and tidies doubled slashes at the start.
  return useSyncExternalStore(subscribe, () => part(new URL(`app:/${location.hash.replace(/^#?\/*/, '')}`)));
}

export function goTo(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** For wouter, whose own hook moves a query out of the hash, where a static host would lose it. */
export function useHashPath(): [string, typeof goTo] {
  return [useHashPart(({ pathname }) => pathname), goTo];
}

export function useHashQuery(): string {
  return useHashPart(({ search }) => search);
}

export const paths = {
  arcade: '/',
  home: (game: string): string => `/${game}`,
  play: (game: string, id: string): string => `/${game}/play/${id}`,
  watch: (game: string, id: string): string => `/${game}/watch/${id}`,
  daily: (game: string, board?: string): string => `/${game}/daily${board ? `/${board}` : ''}`,
  replay: (game: string, id: string): string => `/${game}/replay/${id}`,
  today: (day?: string): string => `/today${day ? `/${day}` : ''}`,
  todaysCard: '/today?card',
  league: (id: string): string => `/league/${id}`,
  leagueInvite: (invite: string): string => `/join-league/${invite}`,
  profile: (game?: string): string => `/profile${game ? `/${game}` : ''}`,
  link: (secret: string): string => `/link/${secret}`,
  enterSecret: '/link',
  privacy: '/privacy',
  licences: '/licences',
  anyOnline: '/online',
  online: (game: string): string => `/${game}/online`,
  room: (game: string, code: string): string => `/${game}/room/${code}`,
  invitation: (code: string): string => `/room/${code}`,
  newMatch: (game: string, choices: readonly Choice[]): string =>
    `/${game}/new?${new URLSearchParams(choices.map((choice) => [...choice]))}`,
};

export function absoluteLink(path: string): string {
  return new URL(`#${path}`, location.href).href;
}

/** A `goTo` for after a wait. It does nothing if the player has gone elsewhere meanwhile. */
export function goToFromHere(): typeof goTo {
  const here = location.href;
  return (...way) => {
    if (location.href === here) goTo(...way);
  };
}
