import { MATE, movesToMate } from '../../bots/search/scores';

/** White's score as players write it: "+1.3" in pawns, or "#-2" for Black's mate in two. */
export function scoreText(score: number): string {
  if (Math.abs(score) === MATE) return score > 0 ? '1–0' : '0–1';
  const mate = movesToMate(score);
  if (mate !== null) return `#${mate}`;
  const pawns = Math.round(score / 10) / 10;
  return `${pawns > 0 ? '+' : ''}${pawns.toFixed(1)}`;
}
