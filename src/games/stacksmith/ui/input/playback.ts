import { isRefusal } from '../../../../engine/core/contract';
import { isUndo } from '../../../../engine/core/log';
import type { Update } from '../../../../engine/core/match';
import { resume } from '../../../../engine/core/record';
import type { ReplayMatch } from '../../../../engine/core/replay-match';
import type { Stacksmith } from '../../rules/game';
import { beatsOf } from '../../rules/keys';
import { rules } from '../../rules/rules';
import type { Feed } from '../../scene/feed';
import { TICK_MS } from './driver';

/** How long a replay dwells on the screen that a decision, or the end of a fight, leads to. */
const DWELL_MS = { decision: 1400, ending: 3200 };

/** Acts out each entry of a replay at the speed at which it was played. Returns the function that stops. */
export function playBack(
  match: ReplayMatch<Stacksmith>,
  feed: Feed,
  onBusy: (isBusy: boolean) => void,
): () => void {
  const timeline = resume(rules, match.record());
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finishAfter(ms: number): void {
    timer = setTimeout(() => onBusy(false), ms);
  }

  function actOut(position: number, seat: number, keys: string): void {
    const beats = beatsOf(keys);
    let state = timeline.stateAt(position - 1);
    let due = performance.now();

    function playDue(): void {
      while (due <= performance.now()) {
        const beat = beats.shift();
        const step = beat === undefined ? null : rules.apply(state, seat, beat, 0);
        if (!step || isRefusal(step))
          return finishAfter(state.table.phase.kind === 'fight' ? 0 : DWELL_MS.ending);
        state = step.state;
        feed.show(state.table, step.events);
        if (beat === '1') due += TICK_MS;
      }
      timer = setTimeout(playDue, due - performance.now());
    }
    playDue();
  }

  function follow({ cause, snapshot, events }: Update<Stacksmith>): void {
    clearTimeout(timer);
    const entry = cause === 'move' ? timeline.log[snapshot.position - 1] : undefined;
    onBusy(entry !== undefined);
    if (entry && !isUndo(entry) && typeof entry.move === 'string')
      return actOut(snapshot.position, entry.seat, entry.move);
    feed.show(snapshot.view, events);
    if (entry) finishAfter(DWELL_MS.decision);
  }

  const unsubscribe = match.subscribe(follow);
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
