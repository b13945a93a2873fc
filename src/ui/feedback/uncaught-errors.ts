import { useEffect } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/** A build keeps all its scripts in one folder. The development server spreads them over the site. */
const SCRIPT_FOLDER = import.meta.url.slice(0, import.meta.url.lastIndexOf('/') + 1);
const OWN_SCRIPTS = import.meta.env.PROD ? SCRIPT_FOLDER : new URL('/', SCRIPT_FOLDER).href;

/** A stack frame's script, as in `at draw (SCRIPT:1:2)` from Chromium or `draw@SCRIPT:1:2` from others. */
const FRAME = /([^\s(@]\S*?):\d+:\d+\)?$/m;

/** Whether the arcade's code threw this, and not a script of the browser, an extension or a proxy. */
export function isOwnError(error: unknown, scripts = OWN_SCRIPTS): boolean {
  if (!(error instanceof Error)) return false;
  // Chromium starts a stack with the message, which could look like a frame.
  const frames = error.stack?.replace(`: ${error.message}`, '') ?? '';
  const topFrame = FRAME.exec(frames)?.[1];
  return topFrame?.includes(scripts) ?? false;
}

/** Reports the arcade's own uncaught errors and rejections. Returns the function that stops. */
export function onUncaughtError(listener: (error: unknown) => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('error', ({ error }) => isOwnError(error) && listener(error), { signal });
  addEventListener('unhandledrejection', ({ reason }) => isOwnError(reason) && listener(reason), { signal });
  return () => stop.abort();
}

/** A fault in a frame loop or a handler would otherwise leave a frozen game with no way out. */
export function useCrashOnUncaught(): void {
  const { showBoundary } = useErrorBoundary();
  useEffect(() => onUncaughtError(showBoundary), [showBoundary]);
}
