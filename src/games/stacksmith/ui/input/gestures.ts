import type { Gesture, PointerHandlers, PointerSpot } from '../../../../engine/input/pointer';
import type { PieceAction } from './actions';

/** Distances are in steps, a step being the travel that moves a piece one column. */
const FLICK = { steps: 1.5, pixelsPerMs: 0.6, withinMs: 100 };
const HOLD_STEPS = 2;
/** Once a drag has gone down, it takes this much sideways travel to move the piece again. */
const UNLOCK_STEPS = 1.5;
const TAP_MS = 400;

export interface GestureTarget {
  /** In CSS pixels. */
  step(): number;
  /** Taps left of this turn left. */
  middle(): number;
  act(action: PieceAction, time: number): void;
}

/** Reads one finger, or a mouse, as moves of the falling piece. */
export class Gestures implements PointerHandlers {
  /** Where the travel that has not yet moved the piece began; null when the gesture is spent. */
  private anchor: { x: number; y: number } | null = null;
  private trail: PointerSpot[] = [];
  private isLocked = false;

  constructor(private readonly target: GestureTarget) {}

  press(gesture: Gesture): void {
    this.anchor = { x: gesture.x, y: gesture.y };
    this.trail = [gesture];
    this.isLocked = false;
  }

  move(gesture: Gesture): void {
    const { anchor, target } = this;
    const last = this.trail.at(-1);
    if (!anchor || !last) return;
    this.trail = [
      ...this.trail.filter(({ time }) => gesture.time - time < FLICK.withinMs).slice(0, -1),
      last,
      gesture,
    ];
    const step = target.step();

    // Only the axis along which the finger is going counts, so a flick that curves stays in its column.
    if (Math.abs(gesture.y - last.y) > Math.abs(gesture.x - last.x)) {
      if (Math.abs(gesture.y - anchor.y) > step / 2) anchor.x = gesture.x;
      this.dragVertically(gesture, anchor, step);
    } else if (!this.isLocked || Math.abs(gesture.x - anchor.x) >= UNLOCK_STEPS * step) {
      this.dragSideways(gesture, anchor, step);
    }
  }

  release(gesture: Gesture): void {
    if (!this.anchor) return;
    this.anchor = null;
    const { target } = this;
    if (this.isFlick(gesture)) target.act('hardDrop', gesture.time);
    else if (!gesture.dragged && gesture.time - gesture.start.time < TAP_MS) {
      target.act(gesture.x < target.middle() ? 'turnLeft' : 'turnRight', gesture.time);
    } else if (!gesture.dragged) {
      target.act('ability', gesture.time);
    }
  }

  /** Ignores the rest of the gesture, as when its piece has locked. */
  cancel(): void {
    if (this.trail.length > 1) this.anchor = null;
  }

  private dragSideways({ x, y, time }: Gesture, anchor: { x: number; y: number }, step: number): void {
    this.isLocked = false;
    while (Math.abs(x - anchor.x) >= step) {
      const isLeft = x < anchor.x;
      anchor.x += isLeft ? -step : step;
      anchor.y = y;
      this.target.act(isLeft ? 'left' : 'right', time);
    }
  }

  private dragVertically({ y, time }: Gesture, anchor: { y: number }, step: number): void {
    if (anchor.y - y >= HOLD_STEPS * step) {
      this.anchor = null;
      this.target.act('hold', time);
    }
    while (y - anchor.y >= step) {
      anchor.y += step;
      this.isLocked = true;
      this.target.act('softDrop', time);
    }
  }

  private isFlick({ x, y, time, start }: Gesture): boolean {
    const from = this.trail[0] ?? start;
    const fall = y - from.y;
    const isFast = fall / Math.max(1, time - from.time) >= FLICK.pixelsPerMs;
    return isFast && fall >= FLICK.steps * this.target.step() && fall > Math.abs(x - from.x);
  }
}
