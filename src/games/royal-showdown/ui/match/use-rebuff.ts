import { useState } from 'react';
import type { State } from '../../rules/types';

/** Whether the last thing to happen was a move that turned down an offer of a draw. */
export function useRebuff(view: State): boolean {
  const [seen, setSeen] = useState({ view, wasRebuffed: false });
  if (seen.view !== view) {
    const hasLapsed = seen.view.drawOffer !== null && view.drawOffer === null;
    setSeen({ view, wasRebuffed: hasLapsed && view.entries > seen.view.entries });
  }
  return seen.wasRebuffed;
}
