import { useEffect, useState } from 'react';

/** Longer than a person takes to hold back a press that they have begun. */
const FRESH_MS = 350;

/** Someone deep in a real-time game takes longer to notice, and presses on until they do. */
export const UNTIL_KEYS_REST = { ms: 800, restartsOnKey: true };

/**
 * True for a moment after `meaning` changes. Put it on an element as `data-fresh`, and its controls ignore
 * pointers and keys meanwhile, as those presses were aimed at what was there before.
 */
export function useIsFresh(
  meaning: unknown,
  { startsFresh = true, ms = FRESH_MS, restartsOnKey = false } = {},
): boolean {
  const [state, setState] = useState({ meaning, isFresh: startsFresh });
  if (state.meaning !== meaning) setState({ meaning, isFresh: true });
  useEffect(() => {
    if (!state.isFresh) return undefined;
    const timer = setTimeout(() => setState({ ...state, isFresh: false }), ms);
    const restart = (): void => setState({ ...state });
    if (restartsOnKey) addEventListener('keydown', restart);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', restart);
    };
  }, [state, ms, restartsOnKey]);
  return state.isFresh;
}
