import { use, useEffectEvent, useLayoutEffect } from 'react';
import { TICKS_PER_SECOND } from '../../rules/well/time';
import { WARNING_TICKS } from '../../scene/board-scene';
import type { Shown, WellView } from '../../scene/performer';
import { useLivePlay, WellContext } from '../live-context';

const TICKS_PER_TENTH = TICKS_PER_SECOND / 10;
/** Each step restyles the page, and twenty a second look smooth. */
const TICKS_PER_STEP = TICKS_PER_SECOND / 20;

export interface Countdown {
  readonly seconds: number;
  /** From 0 as the curse is announced to 1 as it lands. */
  readonly progress: number;
  readonly isNear: boolean;
}

function countdownOf({ incantation, well: { tick } }: WellView): Countdown {
  if (!incantation) return { seconds: 0, progress: 0, isNear: false };
  const left = Math.ceil((incantation.landsAt - tick) / TICKS_PER_STEP) * TICKS_PER_STEP;
  return {
    seconds: Math.ceil(left / TICKS_PER_TENTH) / 10,
    progress: Math.max(0, 1 - left / (incantation.landsAt - incantation.startedAt)),
    isNear: left <= WARNING_TICKS && !incantation.isWarded,
  };
}

/** Tells `show` the time to the coming curse, at every step. That is too often to render for. */
export function useCountdown(show: (countdown: Countdown) => void): void {
  const { store } = useLivePlay().performer;
  const index = use(WellContext);
  const tell = useEffectEvent(show);

  useLayoutEffect(() => {
    let told: Countdown | undefined;
    function follow({ wells }: Shown): void {
      const well = wells[index];
      const countdown = well && countdownOf(well);
      if (!countdown || (countdown.progress === told?.progress && countdown.isNear === told.isNear)) return;
      told = countdown;
      tell(countdown);
    }
    follow(store.getState());
    return store.subscribe(follow);
  }, [store, index]);
}
