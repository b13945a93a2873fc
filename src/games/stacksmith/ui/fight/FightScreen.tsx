import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { trackPointer } from '../../../../engine/input/pointer';
import { preferences } from '../../preferences';
import { WIDTH } from '../../rules/board';
import { Driver } from '../input/driver';
import { Gestures } from '../input/gestures';
import { listenForPieces } from '../input/listen';
import { useBoard, usePlay } from '../play-context';
import { Tutorial } from '../Tutorial';
import { BagPanel } from './BagPanel';
import { BoardFrame } from './BoardFrame';
import { Callouts } from './Callouts';
import { Foe } from './Foe';
import { Hold, Queue } from './Queue';
import { ReadyPanel } from './ReadyPanel';
import { TouchButtons } from './TouchButtons';
import { useFightClock } from './use-fight-clock';
import './fight.css';
import './fight-wide.css';
import './board.css';
import './foe.css';

/** On a small board a finger still needs this far to mean a column, in CSS pixels. */
const SHORTEST_STEP = 20;

/** The whole screen takes gestures, so that a finger need never cover the stack. */
function GestureArea({ driver, well }: { driver: Driver; well: HTMLElement }): ReactElement {
  const { feed } = usePlay();
  const [area, setArea] = useState<HTMLElement | null>(null);

  useEffect(() => {
    if (!area) return undefined;
    const gestures = new Gestures({
      step: () => Math.max(SHORTEST_STEP, well.offsetWidth / WIDTH) * preferences.getState().dragStep,
      middle: () => well.getBoundingClientRect().x + well.offsetWidth / 2 - area.getBoundingClientRect().x,
      act: (action, time) => driver.tap(action, time),
    });
    const stops = [
      trackPointer(area, gestures),
      feed.events.on(({ type }) => type === 'locked' && gestures.cancel()),
    ];
    return () => stops.forEach((stop) => stop());
  }, [area, driver, feed, well]);

  return <div ref={setArea} data-play-area className="absolute inset-0 z-10 touch-none" />;
}

export function FightScreen({ isPaused }: { isPaused: boolean }): ReactElement {
  const { match } = usePlay();
  const isLive = match.seats.length > 0;
  const [driver] = useState(() => new Driver(match));
  const [hasBegun, setBegun] = useState(!isLive);
  const [well, setWell] = useState<HTMLElement | null>(null);
  const isOver = useBoard(({ ending }) => ending !== null);
  const hasButtons = useStore(preferences, ({ touchButtons }) => touchButtons) && isLive;
  const isOn = isLive && hasBegun && !isPaused && !isOver;
  const count = useFightClock(driver, isOn);

  // Keys are heard through the count, so that DAS can be charged, and through the fight's ending,
  // so that one hard drop too many presses no button.
  useEffect(() => {
    return isLive && hasBegun ? listenForPieces(driver, match.info.setup.players > 1) : undefined;
  }, [driver, match, isLive, hasBegun]);

  return (
    <div className="fight" data-running={isOn && count === 0} data-buttons={hasButtons}>
      <div className="fight-grid">
        <Foe isStill={isPaused} />
        <BoardFrame wellRef={setWell}>
          {!hasBegun && <ReadyPanel onBegin={() => setBegun(true)} />}
          {isOn && count > 0 && (
            <p key={count} className="board-banner engraved font-sans! text-[4em] font-extrabold!">
              {count}
            </p>
          )}
        </BoardFrame>
        <Queue />
        <Hold />
        <BagPanel />
        <Callouts />
        {hasButtons && <TouchButtons />}
        {hasBegun && <Tutorial className="fight-coach" />}
      </div>
      {isOn && well && <GestureArea driver={driver} well={well} />}
    </div>
  );
}
