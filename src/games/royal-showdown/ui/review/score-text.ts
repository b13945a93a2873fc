import { MATE, movesToMate } from '../../bots/search/scores';
import { pawnsText } from '../../formats/comments';

const LEVEL_BELOW = 10;

/** The leader's score in words, such as "White +1.3" in pawns, or "Black mates". */
export function scoreText(score: number): string {
  if (Math.abs(score) === MATE) return score > 0 ? '1–0' : '0–1';
  const mate = movesToMate(score);
  const leader = score > 0 ? 'White' : 'Black';
  if (mate !== null) return `${leader} mates`;
  return Math.abs(score) < LEVEL_BELOW ? 'Level' : `${leader} ${pawnsText(Math.abs(score) / 100)}`;
}
