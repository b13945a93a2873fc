/* A move as its two squares and its promotion, such as "e7e8q". UCI writes moves so. */

import { PROMOTIONS } from './types';
import type { BoardMove, Square } from './types';

export function textOfMove({ from, to, promotion }: BoardMove): string {
  return `${from}${to}${promotion ?? ''}`;
}

/** The text must be well formed. */
export function moveOfText(text: string): BoardMove {
  const promotion = PROMOTIONS.find((letter) => letter === text.charAt(4));
  return {
    from: text.slice(0, 2) as Square,
    to: text.slice(2, 4) as Square,
    ...(promotion && { promotion }),
  };
}
