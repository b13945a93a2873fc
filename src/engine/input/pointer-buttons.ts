import type { Control } from './controls';
import { input } from './router';

const TAP_MS = 300;

function isForInput({ target }: Event): boolean {
  return input.isCapturing || (target instanceof Element && target.closest('[data-play-area]') !== null);
}

function tap(control: Control, time: number): void {
  input.press({ control, time });
  input.release({ control, time });
}

/** The pointer's bindable controls: further mouse buttons, and taps with several fingers. */
export function watchPointerButtons(signal: AbortSignal): void {
  let fingers = 0;
  let touchedAt = 0;

  function onMouseDown(event: MouseEvent): void {
    if (event.button === 0 || !isForInput(event)) return;
    if (input.press({ control: `mouse:${event.button}`, time: event.timeStamp })) event.preventDefault();
  }

  function onMouseUp(event: MouseEvent): void {
    input.release({ control: `mouse:${event.button}`, time: event.timeStamp });
  }

  function onTouchStart(event: TouchEvent): void {
    if (fingers === 0) touchedAt = event.timeStamp;
    fingers = Math.max(fingers, event.touches.length);
  }

  function onTouchEnd(event: TouchEvent): void {
    if (event.touches.length > 0) return;
    const isTap = event.type === 'touchend' && event.timeStamp - touchedAt < TAP_MS;
    if (fingers > 1 && isTap && isForInput(event)) tap(`touch:${fingers}`, event.timeStamp);
    fingers = 0;
  }

  addEventListener('mousedown', onMouseDown, { signal });
  addEventListener('mouseup', onMouseUp, { signal });
  addEventListener('touchstart', onTouchStart, { signal, passive: true });
  addEventListener('touchend', onTouchEnd, { signal });
  addEventListener('touchcancel', onTouchEnd, { signal });
  addEventListener('contextmenu', (event) => isForInput(event) && event.preventDefault(), { signal });
}
