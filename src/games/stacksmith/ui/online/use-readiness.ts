import { useEffect } from 'react';
import { usePlay, useShown } from '../play-context';

/** Keeps an online match told whether this screen's smith is ready. Returns whether they can play. */
export function useReadiness(isReady: boolean): boolean {
  const { live } = usePlay();
  const [seat] = live.seats;
  const known = useShown(({ view, wells }) =>
    seat === undefined || wells[0]?.ending ? undefined : view.ready?.[seat],
  );

  useEffect(() => {
    if (seat === undefined || known === undefined || known === isReady) return;
    void live.submit(seat, { type: 'ready', isReady });
  }, [live, seat, known, isReady]);

  return isReady;
}
