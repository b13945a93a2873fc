import type { ReactNode } from 'react';
import { useSession } from './use-play';

/** For controls that make a move, which a spectator and a replay do not get. */
export function PlayersOnly({ children }: { children: ReactNode }): ReactNode {
  return useSession().isPlaying && children;
}
