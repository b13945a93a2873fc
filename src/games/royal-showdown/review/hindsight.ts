/* A later search sees further down the game than an earlier one could, and may show that it was wrong. */

import type { Assessment } from '../bots/analyst';
import { flip } from '../bots/search/scores';
import { chancesAt } from './verdicts';

/** In points of winning chances. */
const TELLING_GAP = 4;
const MOST_PLIES_BACK = 4;

/** Whether the position after a move turned out otherwise than the move's own search had it. */
function isBelied({ played }: Assessment, { best }: Assessment): boolean {
  return Math.abs(chancesAt(played.score) - chancesAt(flip(best.score))) >= TELLING_GAP;
}

/** Goes back from the last move for as long as each search contradicts the one before. Returns the first that changed. */
export async function correctInHindsight(
  assessments: Assessment[],
  reassess: (index: number) => Promise<Assessment>,
): Promise<number> {
  const last = assessments.length - 1;
  for (let index = last; ; index--) {
    const [earlier, later] = [assessments[index - 1], assessments[index]];
    if (!earlier || !later || last - index >= MOST_PLIES_BACK || !isBelied(earlier, later)) return index;
    assessments[index - 1] = await reassess(index - 1);
  }
}
