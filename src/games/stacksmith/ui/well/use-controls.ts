import { useEffect, useState } from 'react';
import type { View } from '../../rules/game';
import { unreadySeats } from '../../rules/run/readiness';
import { InputRecorder } from '../input/input-recorder';
import { listenForPieces } from '../input/listen';
import { useLivePlay, useShown } from '../live-context';
import { useReadiness } from '../online/use-readiness';
import { useClock } from './use-clock';

export interface Controls {
  /** One for each well that is played from this screen. */
  readonly drivers: readonly InputRecorder[];
  readonly hasBegun: boolean;
  readonly begin: () => void;
  /** Counting down, or running. */
  readonly isOn: boolean;
  /** The number being counted, or 0. */
  readonly count: number;
}

/** Quick play starts at once, and only a drill that is resumed waits to be told. */
function isFreshDrill({ phase }: View): boolean {
  return phase.kind === 'drill' && phase.tick === 0;
}

/** Runs a fight or a round: nothing falls until everyone has begun, and then only while nobody has paused. */
export function useControls(isPaused: boolean): Controls {
  const { live, performer } = useLivePlay();
  const isWatching = live.seats.length === 0;
  const [drivers] = useState(() => {
    const boards = live.view.setup.versus ? live.seats : live.seats.slice(0, 1);
    return boards.map((seat) => new InputRecorder(live, seat));
  });
  const [hasBegun, setBegun] = useState(() => isWatching || isFreshDrill(live.view));
  // A boss's new phase has a new board and rule to read. Online it would stop a partner too, so play goes on.
  useEffect(() => {
    if (isWatching || live.view.setup.online) return undefined;
    return performer.events.on(({ type }) => type === 'staged' && setBegun(false));
  }, [live, performer, isWatching]);
  const isHalted = useShown(({ view, wells }) => wells[0]?.ending !== null || unreadySeats(view).length > 0);
  const isPresent = hasBegun && !isPaused;
  useReadiness(isPresent);
  const isOn = !isWatching && isPresent && !isHalted;
  const count = useClock(drivers, isOn);

  // Keys are heard through the count, so that DAS can be charged, and through the fight's ending,
  // so that one hard drop too many presses no button. While it waits for someone, they work its buttons.
  const isWaiting = useShown(({ view }) => unreadySeats(view).length > 0);
  const isListening = !isWatching && hasBegun && !isWaiting;
  useEffect(
    () => (isListening ? listenForPieces(drivers, live.seats) : undefined),
    [drivers, live, isListening],
  );

  return { drivers, hasBegun, begin: () => setBegun(true), isOn, count: isOn ? count : 0 };
}
