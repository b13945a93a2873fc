const DRAG_PIXELS = 8;

/** In CSS pixels from the element's top left corner. */
export interface PointerSpot {
  readonly x: number;
  readonly y: number;
  readonly isTouch: boolean;
  readonly time: number;
}

export interface Gesture extends PointerSpot {
  readonly start: PointerSpot;
  /** Whether it has ever been far enough from the start to be more than a tap. */
  readonly dragged: boolean;
}

export interface PointerHandlers {
  /** A mouse or pen with no button down; null when it leaves. */
  hover?(spot: PointerSpot | null): void;
  press?(gesture: Gesture): void;
  move?(gesture: Gesture): void;
  release?(gesture: Gesture): void;
  /** The browser cancelled the pointer. */
  cancel?(): void;
}

/** Follows one finger or the main mouse button on an element. Returns the function that stops. */
export function trackPointer(element: HTMLElement, handlers: PointerHandlers): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  let active: { id: number; start: PointerSpot; dragged: boolean } | null = null;

  function spotOf({ clientX, clientY, pointerType, timeStamp }: PointerEvent): PointerSpot {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, isTouch: pointerType === 'touch', time: timeStamp };
  }

  function gestureOf(event: PointerEvent): Gesture | null {
    if (active?.id !== event.pointerId) return null;
    const spot = spotOf(event);
    const { start } = active;
    active.dragged ||= Math.hypot(spot.x - start.x, spot.y - start.y) > DRAG_PIXELS;
    return { ...spot, start, dragged: active.dragged };
  }

  function onDown(event: PointerEvent): void {
    if (active || event.button !== 0) return;
    const start = spotOf(event);
    active = { id: event.pointerId, start, dragged: false };
    element.setPointerCapture(event.pointerId);
    handlers.press?.({ ...start, start, dragged: false });
  }

  function onMove(event: PointerEvent): void {
    const gesture = gestureOf(event);
    if (gesture) handlers.move?.(gesture);
    else if (!active && event.pointerType !== 'touch') handlers.hover?.(spotOf(event));
  }

  function onEnd(event: PointerEvent): void {
    const gesture = gestureOf(event);
    if (!gesture) return;
    active = null;
    if (event.type === 'pointerup') handlers.release?.(gesture);
    else handlers.cancel?.();
  }

  function onLeave(event: PointerEvent): void {
    if (!active && event.pointerType !== 'touch') handlers.hover?.(null);
  }

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', onEnd, { signal });
  element.addEventListener('pointercancel', onEnd, { signal });
  element.addEventListener('pointerleave', onLeave, { signal });
  return () => stop.abort();
}
