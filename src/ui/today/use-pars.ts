import { noop } from 'es-toolkit';
import pLimit from 'p-limit';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Pars } from '../../engine/career/career';
import { shortSeed } from '../../engine/career/contest';
import { challengeKey, knownPars } from '../../engine/career/medals';
import type { ParFinder } from '../../engine/career/par-worker';
import { lazyWorker } from '../../engine/match/lazy-worker';

/** Five workers at once would stall a phone. */
const oneAtATime = pLimit(1);

interface Source {
  readonly id: string;
  readonly createParWorker?: () => Worker;
  /** Given in a match, so that pars from before an update are not held against it. */
  readonly edition?: number;
}

async function findOnce({ id, createParWorker, edition }: Source, day: string): Promise<void> {
  const key = challengeKey(id, day);
  const known = knownPars.getState().byChallenge[key];
  if (!createParWorker) return;
  if (known && known.edition >= (edition ?? 0)) return;
  const worker = lazyWorker<ParFinder>(createParWorker, 'The pars could not be worked out.');
  const pars = await worker.ask((find) => find(shortSeed(day))).finally(worker.stop);
  knownPars.update(({ byChallenge }) => ({ byChallenge: { ...byChallenge, [key]: pars } }));
}

/** A day's pars in one game; undefined until its bots have played. */
export function usePars({ id, createParWorker, edition }: Source, day: string): Pars | undefined {
  useEffect(() => {
    // The page of all five is often left at once, and the game that is opened must not wait for the other four.
    let isShown = true;
    const find = async (): Promise<void> => {
      if (isShown) await findOnce({ id, createParWorker, edition }, day);
    };
    // If the worker cannot be fetched, the next page that shows these pars tries again.
    oneAtATime(find).catch(noop);
    return () => {
      isShown = false;
    };
  }, [id, createParWorker, edition, day]);
  return useStore(knownPars, ({ byChallenge }) => byChallenge[challengeKey(id, day)]);
}
