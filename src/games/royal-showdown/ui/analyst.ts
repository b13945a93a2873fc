import { useEffect, useState } from 'react';
import { lazyWorker } from '../../../engine/host/lazy-worker';
import type { LazyWorker } from '../../../engine/host/lazy-worker';
import type { Analyst } from '../bots/analyst';

export type RemoteAnalyst = LazyWorker<Analyst>;

function createWorker(): Worker {
  return new Worker(new URL('../analyst-worker.ts', import.meta.url), { type: 'module' });
}

/** The engine behind hints and reviews. It is loaded at the first question, and ends with the screen. */
export function useAnalyst(): RemoteAnalyst {
  const [analyst] = useState(() =>
    lazyWorker<Analyst>(createWorker, 'The chess engine could not be loaded.'),
  );
  useEffect(() => analyst.stop, [analyst]);
  return analyst;
}
