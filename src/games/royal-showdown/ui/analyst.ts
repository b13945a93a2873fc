import { useEffect, useState } from 'react';
import { lazyWorker } from '../../../engine/match/lazy-worker';
import type { LazyWorker } from '../../../engine/match/lazy-worker';
import type { Analyst } from '../bots/analyst';
import { startWorker } from './start-worker';

export type RemoteAnalyst = LazyWorker<Analyst>;

/** The engine behind hints and reviews. It is loaded at the first question, and ends with the screen. */
export function useAnalyst(): RemoteAnalyst {
  const [analyst] = useState(() =>
    lazyWorker<Analyst>(() => startWorker('analyst'), 'The engine did not load.'),
  );
  useEffect(() => analyst.stop, [analyst]);
  return analyst;
}
