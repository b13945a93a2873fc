import { useEffect, useEffectEvent, useRef } from 'react';
import { keysOf, tableOf } from '../../../../engine/core/arrays';
import { menuActions } from '../../../../engine/input/actions';
import { isScreenFresh } from '../../../../engine/input/focus';
import type { Gesture, PointerSpot } from '../../../../engine/input/pointer';
import { trackPointer } from '../../../../engine/input/pointer';
import { useActions } from '../../../../engine/input/use-actions';
import { FRAME } from '../../scene/frame';
import { benchActions, handActions } from '../actions';
import { cycleSpeed } from '../preferences';
import { useRun } from '../use-run';
import type { Aiming } from './use-aiming';
import { useIsJustPlaced } from './use-tool';

/** How far a mouse drags, in cells, and a wheel turns, in pixels, for each step of tilt. */
const CELLS_PER_TILT = 4;
const WHEEL_PER_TILT = 50;

/** A button that was reached with Tab or a gamepad keeps Enter and Space for itself. */
function isOnAnotherControl(): boolean {
  const focused = document.activeElement;
  return (
    focused?.matches(
      'button:not([data-vial], [data-tool][aria-pressed=true]):is(:focus-visible, [data-gamepad] *)',
    ) ?? false
  );
}

export function useBenchKeys(aiming: Aiming): void {
  const { table, isPouring, skip } = useRun();
  const { aim, column, place, marked, tool } = aiming;
  const { length } = table.bench.hand;
  const isRound = table.phase.kind === 'round';
  const isToolFresh = useIsJustPlaced(tool);

  function confirm(): boolean {
    if (isPouring) skip();
    else if (isScreenFresh() || isToolFresh) return true;
    else if (!isRound || isOnAnotherControl()) return false;
    else if (marked) aiming.toggleMark(place);
    else aiming.pour();
    return true;
  }

  /** Taking the keys back from whichever button had the focus lets Space pour what was just aimed. */
  function steer(change: () => void): boolean {
    if (!isRound) return false;
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    change();
    return true;
  }

  useActions(benchActions, {
    left: ({ repeat }) => steer(() => aiming.moveTo(column - (repeat ? 2 : 1))),
    right: ({ repeat }) => steer(() => aiming.moveTo(column + (repeat ? 2 : 1))),
    tiltLeft: () => steer(() => aiming.tiltTo(aim.tilt - 1)),
    tiltRight: () => steer(() => aiming.tiltTo(aim.tilt + 1)),
    previous: () => steer(() => aiming.choose((place + length - 1) % length)),
    next: () => steer(() => aiming.choose((place + 1) % length)),
    redraw: () => steer(aiming.redraw),
    tool: () => steer(aiming.nextTool),
    pour: confirm,
    speed: cycleSpeed,
  });
  const pick = marked ? aiming.toggleMark : aiming.choose;
  useActions(
    handActions,
    tableOf(
      keysOf(handActions.actions),
      (digit) => () => Number(digit) <= length && steer(() => pick(Number(digit) - 1)),
    ),
  );
  useActions(menuActions, {
    cancel: () =>
      tool.armed ? aiming.toggleTool(tool.armed.slot) : marked !== null && aiming.cancelRedraw(),
  });
}

/** A mouse aims by pointing, tilts by dragging or scrolling, and pours by clicking. A finger only aims. */
export function useBenchPointer(area: HTMLElement | null, aiming: Aiming): void {
  const { isPouring, skip } = useRun();
  const tiltAtPress = useRef<number | null>(null);
  const wheeled = useRef(0);
  const isToolFresh = useIsJustPlaced(aiming.tool);
  const cellsIn = (pixels: number): number => (pixels / (area?.offsetWidth ?? 1)) * FRAME.width;

  const point = useEffectEvent((spot: PointerSpot) => aiming.moveTo(cellsIn(spot.x) + FRAME.left));
  const press = useEffectEvent((gesture: Gesture) => {
    tiltAtPress.current = isPouring || isToolFresh ? null : aiming.aim.tilt;
    if (isPouring) skip();
    else point(gesture);
  });
  const drag = useEffectEvent((gesture: Gesture) => {
    if (gesture.isTouch) point(gesture);
    else if (gesture.dragged && tiltAtPress.current !== null) {
      aiming.tiltTo(tiltAtPress.current + cellsIn(gesture.x - gesture.start.x) / CELLS_PER_TILT);
    }
  });
  const release = useEffectEvent(({ isTouch, dragged }: Gesture) => {
    if (!isTouch && !dragged && tiltAtPress.current !== null) aiming.pour();
  });
  const turn = useEffectEvent((event: WheelEvent) => {
    wheeled.current +=
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_PER_TILT;
    if (Math.abs(wheeled.current) < WHEEL_PER_TILT) return;
    aiming.tiltTo(aiming.aim.tilt + Math.sign(wheeled.current));
    wheeled.current = 0;
  });

  useEffect(() => {
    if (!area) return undefined;
    const stop = new AbortController();
    area.addEventListener('wheel', (event) => turn(event), { signal: stop.signal, passive: true });
    const stopTracking = trackPointer(area, {
      hover: (spot) => spot && point(spot),
      press: (gesture) => press(gesture),
      move: (gesture) => drag(gesture),
      release: (gesture) => release(gesture),
    });
    return () => {
      stop.abort();
      stopTracking();
    };
  }, [area]);
}
