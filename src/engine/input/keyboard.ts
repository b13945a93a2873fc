import { noop } from 'es-toolkit';
import { controlOfKey, learnKeycap } from './controls';
import type { Control } from './controls';
import { input } from './router';

const IME_KEY_CODE = 229;
const TEXT_ENTRY = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=color])';

export function isTextEntry(element: EventTarget | null): boolean {
  return element instanceof Element && element.matches(TEXT_ENTRY);
}

/** Whether an input method, such as one for Japanese, is using the key. Safari shows it only by the key's code. */
export function isComposing(event: KeyboardEvent): boolean {
  // oxlint-disable-next-line typescript/no-deprecated
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** While Ctrl is held as a game's key, it makes no chords. */
function controlOf(event: KeyboardEvent): Control {
  const isCtrlTaken = input.isHeld('key:ControlLeft') || input.isHeld('key:ControlRight');
  return isCtrlTaken ? `key:${event.code}` : controlOfKey(event);
}

async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  for (const [code, character] of (await keyboard?.getLayoutMap()) ?? []) learnKeycap(code, character);
}

function belongsToBrowser(event: KeyboardEvent): boolean {
  if (isComposing(event)) return true;
  if (input.isCapturing) return false;
  if (event.altKey || event.defaultPrevented) return true;
  return isTextEntry(event.target) && event.code !== 'Escape';
}

export function watchKeyboard(signal: AbortSignal): void {
  // Ctrl may be let go before its letter, so a release is matched by position.
  const pressedAs = new Map<string, Control>();

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.shiftKey && !event.altKey) learnKeycap(event.code, event.key);
    if (!event.isTrusted || belongsToBrowser(event)) return;
    const control = controlOf(event);
    pressedAs.set(event.code, control);
    if (input.press({ control, time: event.timeStamp, repeat: event.repeat })) event.preventDefault();
  }

  function onKeyUp(event: KeyboardEvent): void {
    const control = pressedAs.get(event.code);
    pressedAs.delete(event.code);
    if (control && input.release({ control, time: event.timeStamp })) event.preventDefault();
  }

  // A page in a frame may not ask.
  learnLayout().catch(noop);
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', (event) => input.releaseAll(event.timeStamp), { signal });
}
