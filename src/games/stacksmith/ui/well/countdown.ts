import { TICKS_PER_SECOND } from '../../rules/well/time';
import { WARNING_TICKS } from '../../scene/board-scene';
import { useWell } from '../live-context';

const TICKS_PER_TENTH = TICKS_PER_SECOND / 10;

export interface Countdown {
  readonly seconds: number;
  /** From 0 as the curse is announced to 1 as it lands. */
  readonly progress: number;
  readonly isNear: boolean;
}

/** The time to the coming curse, to a tenth of a second. */
export function useCountdown(): Countdown {
  return useWell(({ incantation, well: { tick } }) => {
    if (!incantation) return { seconds: 0, progress: 0, isNear: false };
    const left = Math.ceil((incantation.landsAt - tick) / TICKS_PER_TENTH) * TICKS_PER_TENTH;
    return {
      seconds: left / TICKS_PER_SECOND,
      progress: Math.max(0, 1 - left / (incantation.landsAt - incantation.startedAt)),
      isNear: left <= WARNING_TICKS && !incantation.isWarded,
    };
  });
}
