import { use, useEffect, useState } from 'react';
import type { GameEvent } from '../../rules/game';
import { useLivePlay, WellContext } from '../live-context';

export interface Latest<Value> {
  readonly value: Value;
  /** Differs each time, so that an animation starts again. */
  readonly key: number;
}

/** What `read` made of the latest event that it had an answer for, until `ms` have passed. */
export function useLatest<Value>(read: (event: GameEvent) => Value | null, ms: number): Latest<Value> | null {
  const { performer } = useLivePlay();
  const index = use(WellContext);
  const [latest, setLatest] = useState<Latest<Value> | null>(null);

  useEffect(() => {
    return performer.onWell(index, (event) => {
      const value = read(event);
      if (value !== null) setLatest((before) => ({ value, key: (before?.key ?? 0) + 1 }));
    });
  }, [performer, index, read]);

  useEffect(() => {
    if (!latest) return undefined;
    const timer = setTimeout(() => setLatest(null), ms);
    return () => clearTimeout(timer);
  }, [latest, ms]);

  return latest;
}
