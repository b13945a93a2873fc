import { isPlaying } from '../../rules/readiness';
import type { Play } from '../play-context';

/** How long a replay dwells on the screen that a decision, or the end of a fight, leads to. */
const DWELL_MS = { decision: 1400, ending: 3200 };

/** Says when a replay is busy acting out an entry, or dwelling on it. Returns the function that stops. */
export function paceReplay({ match, live, feed }: Play, onBusy: (isBusy: boolean) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function dwellMs(): number {
    if (feed.isDwelling) return DWELL_MS.ending;
    return isPlaying(live.view) ? 0 : DWELL_MS.decision;
  }

  const stops = [
    match.subscribe(({ cause }) => onBusy(cause === 'move')),
    live.idle.on(() => {
      clearTimeout(timer);
      timer = setTimeout(() => onBusy(false), dwellMs());
    }),
    () => clearTimeout(timer),
  ];
  return () => stops.forEach((stop) => stop());
}
