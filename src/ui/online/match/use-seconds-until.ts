import { useCallback, useSyncExternalStore } from 'react';

const CHECK_MS = 250;

/** The whole seconds left until a time on this device's clock, never below 0. */
export function useSecondsUntil(time: number | null): number | null {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const timer = time === null ? undefined : setInterval(onChange, CHECK_MS);
      return () => clearInterval(timer);
    },
    [time],
  );
  return useSyncExternalStore(subscribe, () => {
    return time === null ? null : Math.max(0, Math.ceil((time - Date.now()) / 1000));
  });
}
