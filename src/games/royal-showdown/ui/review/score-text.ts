import { MATE, movesToMate } from '../../bots/search/scores';
import { pawnsText } from '../../formats/comments';

/** White's score as players write it: "+1.3" in pawns, or "#-2" for Black's mate in two. */
export function scoreText(score: number): string {
  if (Math.abs(score) === MATE) return score > 0 ? '1–0' : '0–1';
  const mate = movesToMate(score);
  return mate === null ? pawnsText(score / 100) : `#${mate}`;
}
