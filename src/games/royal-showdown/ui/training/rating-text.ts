import { groupDigits } from '../../../../engine/core/text';
import { isProvisional } from '../../training/rating';
import type { Rating } from '../../training/rating';

/** Glicko-2 has no floor, so the weakest opponent's rating serves as one. */
const LOWEST_SHOWN = 100;

export const HOW_TO_BE_RATED = 'Your first win or draw earns a club rating.';

export function shownRating({ rating }: Rating): number {
  return Math.max(LOWEST_SHOWN, Math.round(rating));
}

/** `unsettled` follows a rating that is still provisional. */
export function ratingText(rating: Rating | undefined, unsettled = '?'): string {
  if (!rating) return 'Unrated';
  return `${groupDigits(shownRating(rating))}${isProvisional(rating) ? unsettled : ''}`;
}

export function changeText(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(Math.round(change))}`;
}
