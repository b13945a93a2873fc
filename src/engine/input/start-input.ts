import { watchDoubleTaps } from './double-tap';
import { watchFocusActions } from './focus';
import { watchGamepads } from './gamepad';
import { watchKeyboard } from './keyboard';
import { watchPointerButtons } from './pointer-buttons';

/** Connects every device to the router. Returns the function that disconnects them. */
export function startInput(): () => void {
  const stop = new AbortController();
  for (const watch of [watchKeyboard, watchGamepads, watchPointerButtons, watchFocusActions, watchDoubleTaps])
    watch(stop.signal);
  return () => stop.abort();
}
