import { useEffect, useState } from 'react';
import { isLeftBehind } from '../../rules/readiness';
import { usePlay, useShown } from '../play-context';

const RETRY_MS = 1000;

/** Keeps an online match told whether this screen's smith is ready. */
export function useReadiness(isReady: boolean): void {
  const { live } = usePlay();
  const [seat] = live.seats;
  const [attempt, setAttempt] = useState(0);
  const { known, isPartnerBack } = useShown(({ view, wells }) => {
    if (seat === undefined || wells[0]?.ending) return { known: undefined, isPartnerBack: false };
    return {
      known: view.ready?.[seat],
      isPartnerBack: isLeftBehind(view, 1 - seat) && view.ready?.[1 - seat] === true,
    };
  });
  // A smith who went on alone lets the other back in by a short pause.
  const wanted = isReady && !(isPartnerBack && known);

  useEffect(() => {
    if (seat === undefined || known === undefined || known === wanted) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    void live.submit(seat, { type: 'ready', isReady: wanted }).then(() => {
      // If the view still disagrees by then, the move was refused or overtaken.
      timer = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
    });
    return () => clearTimeout(timer);
  }, [live, seat, known, wanted, attempt]);
}
