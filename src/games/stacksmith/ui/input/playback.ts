import { isPlaying } from '../../rules/run/readiness';
import type { LiveScreen } from '../live-context';

/** How long a replay dwells on the screen that a decision, or the end of a fight, leads to. */
const DWELL_MS = { decision: 1400, ending: 3200 };
/** A fight's entries are fetched ahead, since an online one's are only a few ticks long. */
const TICKS_IN_HAND = { least: 20, most: 60 };

/** Says when a replay is busy acting out an entry, or dwelling on it. Returns the function that stops. */
export function paceReplay(
  { match, live, performer }: LiveScreen,
  onBusy: (isBusy: boolean) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isInFight = (): boolean => isPlaying(match.snapshot().view) && !performer.isDwelling;

  function dwellMs(): number {
    if (performer.isDwelling) return DWELL_MS.ending;
    return isPlaying(live.view) ? 0 : DWELL_MS.decision;
  }

  const stops = [
    match.subscribe(({ cause }) => {
      clearTimeout(timer);
      onBusy(cause === 'move' && (!isInFight() || live.ticksInHand > TICKS_IN_HAND.most));
    }),
    live.subscribe(() => isInFight() && live.ticksInHand < TICKS_IN_HAND.least && onBusy(false)),
    live.idle.on(() => {
      clearTimeout(timer);
      timer = setTimeout(() => onBusy(false), dwellMs());
    }),
    () => clearTimeout(timer),
  ];
  return () => stops.forEach((stop) => stop());
}
