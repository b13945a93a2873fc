import { controlOfKey } from './controls';
import type { Control } from './controls';
import { input } from './router';

const TEXT_ENTRY = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=color])';

export function isTextEntry(element: EventTarget | null): boolean {
  return element instanceof Element && element.matches(TEXT_ENTRY);
}

function belongsToBrowser(event: KeyboardEvent): boolean {
  if (input.isCapturing) return false;
  if (event.altKey || event.defaultPrevented) return true;
  return isTextEntry(event.target) && event.code !== 'Escape';
}

export function watchKeyboard(signal: AbortSignal): void {
  // Ctrl may be let go before its letter, so a release is matched by position.
  const pressedAs = new Map<string, Control>();

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.isTrusted || belongsToBrowser(event)) return;
    const control = controlOfKey(event);
    pressedAs.set(event.code, control);
    if (input.press({ control, time: event.timeStamp, repeat: event.repeat })) event.preventDefault();
  }

  function onKeyUp(event: KeyboardEvent): void {
    const control = pressedAs.get(event.code);
    pressedAs.delete(event.code);
    if (control && input.release({ control, time: event.timeStamp })) event.preventDefault();
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', (event) => input.releaseAll(event.timeStamp), { signal });
}
