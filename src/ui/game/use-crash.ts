import { useCallback, useEffect, useState } from 'react';

/** Returns a function that sends an error from outside rendering to the nearest error boundary. */
export function useCrash(): (error: unknown) => void {
  const [caught, setCaught] = useState<{ error: unknown } | null>(null);
  const crash = useCallback((error: unknown) => setCaught({ error }), []);
  if (caught) throw caught.error;
  return crash;
}

/** A fault in a frame loop or a handler would otherwise leave a frozen game with no way out. */
export function useCrashOnUncaught(): void {
  const crash = useCrash();
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    // Notices with no error, such as a ResizeObserver's, are not faults.
    addEventListener('error', ({ error }) => error instanceof Error && crash(error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => reason instanceof Error && crash(reason), {
      signal,
    });
    return () => stop.abort();
  }, [crash]);
}
