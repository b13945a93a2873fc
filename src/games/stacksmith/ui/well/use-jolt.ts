import { use, useEffect, useRef } from 'react';
import type { RefObject } from 'react';
import { prefersReducedMotion } from '../../../../engine/storage/settings';
import type { GameEvent } from '../../rules/game';
import { useLivePlay, WellContext } from '../live-context';

export interface Jolt {
  readonly frames: Keyframe[];
  readonly ms: number;
}

/** Returns a ref, whose element is shaken by the events for which `joltFor` has an answer. */
export function useJolt(joltFor: (event: GameEvent) => Jolt | null): RefObject<HTMLDivElement | null> {
  const { performer } = useLivePlay();
  const index = use(WellContext);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    return performer.onWell(index, (event) => {
      const jolt = joltFor(event);
      if (jolt && !prefersReducedMotion())
        ref.current?.animate(jolt.frames, { duration: jolt.ms, easing: 'ease-out' });
    });
  }, [performer, index, joltFor]);
  return ref;
}
