import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../engine/core/contract';
import type { Editions } from '../../engine/core/editions';
import type { Match, Snapshot } from '../../engine/match/match';
import type { Performer } from '../../engine/match/presenter';
import type { PlaySession, PlayState } from './session';

export const SessionContext = createContext<PlaySession<Game> | null>(null);

/** The session of the match on screen. It never changes, so this causes no render. */
export function useSession<
  G extends Game,
  P extends Performer<G> | null = Performer<G> | null,
>(): PlaySession<G, P> {
  const session = use(SessionContext);
  if (!session) throw new Error('This part belongs inside a PlayScreen');
  return session as PlaySession<G, P>;
}

export type Play<G extends Game, P extends Performer<G> | null> = PlayState<G> &
  Pick<PlaySession<G, P>, 'match' | 'performer' | 'isPlaying' | 'isOnline' | 'isReplay' | 'act' | 'skip'>;

/** What a screen needs to show a match and to play it. `P` is the class of the game's performer. */
export function usePlay<G extends Game, P extends Performer<G> | null = null>(): Play<G, P> {
  const { store, match, performer, isPlaying, isOnline, isReplay, act, skip } = useSession<G, P>();
  return { ...useStore(store), match, performer, isPlaying, isOnline, isReplay, act, skip };
}

/** The match as it stands, with no wait for animation. */
export function useSnapshot<G extends Game>(match: Match<G>): Snapshot<G> {
  const subscribe = useCallback((onChange: () => void) => match.subscribe(onChange), [match]);
  return useSyncExternalStore(subscribe, () => match.snapshot());
}

/** The edition to show: that of the match on screen, or else the newest. */
export function useEditionOf<Edition extends { readonly version: number }>(
  editions: Editions<Edition>,
): Edition {
  return editions.of(use(SessionContext)?.match.info.rulesVersion ?? editions.newest.version);
}
