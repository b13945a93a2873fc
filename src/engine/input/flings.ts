/* After a quick drag Chrome starts a fling, even where nothing scrolls, and spends the next tap on stopping it. */

/** A shorter move may still be a tap, whose click must come. */
const DRAG_PIXELS = 12;

function refusesScrolling(element: Element | null): boolean {
  if (!element) return false;
  return getComputedStyle(element).touchAction === 'none' || refusesScrolling(element.parentElement);
}

/** Keeps drags on a board from becoming flings, so that a tap straight after one counts. */
export function preventFlings(signal: AbortSignal): void {
  let start: PointerEvent | null = null;

  function onDown(event: PointerEvent): void {
    const isOnBoard = event.target instanceof Element && refusesScrolling(event.target);
    start = isOnBoard ? event : null;
  }

  function onMove(event: TouchEvent): void {
    const [touch] = event.touches;
    if (!start || !touch || !event.cancelable) return;
    const distance = Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY);
    if (distance > DRAG_PIXELS) event.preventDefault();
  }

  addEventListener('pointerdown', onDown, { signal, capture: true });
  addEventListener('touchmove', onMove, { signal, passive: false });
}
