import { useState } from 'react';
import type { State } from '../../rules/types';

/** Whether the last thing to happen was the refusal of a draw, by word or by moving. */
export function useRebuff(view: State): boolean {
  const [seen, setSeen] = useState({ view, wasRebuffed: false });
  if (seen.view !== view) {
    const hasLapsed = seen.view.drawOffer !== null && view.drawOffer === null;
    setSeen({ view, wasRebuffed: hasLapsed && view.entries > seen.view.entries });
  }
  return seen.wasRebuffed;
}
