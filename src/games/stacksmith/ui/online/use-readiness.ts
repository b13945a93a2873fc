import { useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../../engine/core/contract';
import type { View } from '../../rules/game';
import { isLeftBehind } from '../../rules/run/readiness';
import { useLivePlay, useShown } from '../live-context';

const RETRY_MS = 1000;

function isWronglyKnown(view: View, seat: Seat, isReady: boolean): boolean {
  const { ready } = view;
  if (!ready) return false;
  // A smith who went on alone lets the other back in by a short pause.
  const mustPause = isLeftBehind(view, 1 - seat) && ready.every(Boolean);
  return ready[seat] !== (isReady && !mustPause);
}

/** Keeps an online match told whether this screen is ready for the fight to run. */
export function useReadiness(isReady: boolean): void {
  const { live } = useLivePlay();
  const [attempt, setAttempt] = useState(0);
  const { seat, known } = useShown(({ view, wells }) => {
    const wrong = wells[0]?.ending ? undefined : live.seats.find((own) => isWronglyKnown(view, own, isReady));
    return { seat: wrong, known: view.ready?.[wrong ?? -1] };
  });

  const hasStoodDown = useRef(false);

  useEffect(() => {
    // Not being ready is said only once, or an idle tab would keep pausing another that plays the same seat.
    hasStoodDown.current = !isReady && (hasStoodDown.current || seat === undefined);
    if (seat === undefined || hasStoodDown.current) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    void live.submit(seat, { type: 'ready', isReady: !known }).then(() => {
      // If the view still disagrees by then, the move was refused or overtaken.
      timer = setTimeout(() => setAttempt((count) => count + 1), RETRY_MS);
    });
    return () => clearTimeout(timer);
  }, [live, seat, known, isReady, attempt]);
}
