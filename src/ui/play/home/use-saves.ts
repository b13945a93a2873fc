import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { SaveHead } from '../../../engine/storage/database';
import { saves } from '../../../engine/storage/saves';
import { tutorials } from '../tutorial';

/** A game's saves, the latest first; null until they have been read. */
export function useSaves(game: string): readonly SaveHead[] | null {
  const [heads, setHeads] = useState<readonly SaveHead[] | null>(null);
  useEffect(() => {
    const refresh = (): void => void saves.list(game).then(setHeads);
    const unsubscribe = saves.changes.on(refresh);
    addEventListener('focus', refresh);
    refresh();
    return () => {
      unsubscribe();
      removeEventListener('focus', refresh);
    };
  }, [game]);
  return heads;
}

/** The save that Continue opens: the latest one that has moves, is not over and is no aside. */
export function useSaveToContinue(game: string): SaveHead | undefined {
  const { discarded } = useStore(tutorials);
  return useSaves(game)?.find(({ id, progress, moveCount }) => {
    return !progress.finished && !progress.isAside && moveCount > 0 && !discarded.includes(id);
  });
}
