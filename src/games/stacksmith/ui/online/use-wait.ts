import { useEffect, useState } from 'react';
import type { Seat } from '../../../../engine/core/contract';
import type { Match } from '../../../../engine/match/match';
import { isReplay } from '../../../../engine/match/replay-match';
import type { Stacksmith } from '../../rules/game';
import { useLivePlay } from '../live-context';

const LOOK_EVERY_MS = 250;

export interface Wait {
  /** The one seat that is awaited, if it is played elsewhere by a person. */
  readonly seat: Seat | null;
  /** Whole seconds since anyone moved. */
  readonly seconds: number;
}

function waitOf(match: Match<Stacksmith>): Wait {
  const { waitingOn } = match.snapshot();
  const [seat] = waitingOn;
  const isOther = seat !== undefined && waitingOn.length === 1 && !match.seats.includes(seat);
  if (!isOther || match.info.players[seat]?.bot) return { seat: null, seconds: 0 };
  return { seat, seconds: Math.floor(match.elapsed() / 1000) };
}

/** Who an online match is waiting for, and for how long it has. */
export function useWait(): Wait {
  const { match } = useLivePlay();
  const [seat, setSeat] = useState<Seat | null>(null);
  const [seconds, setSeconds] = useState(0);

  useEffect(() => {
    if (!match.info.setup.online || isReplay(match)) return undefined;
    const timer = setInterval(() => {
      const wait = waitOf(match);
      setSeat(wait.seat);
      setSeconds(wait.seconds);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [match]);

  return { seat, seconds };
}
