import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../../engine/match/match';
import { progress, whyUnrated } from '../../progress';
import type { Showdown } from '../../rules/types';
import { clubHistory, inOrder } from '../../training/rating';
import { rivalAmong } from '../computer/opponents';
import { changeText, HOW_TO_BE_RATED, ratingText, shownRating } from '../training/rating-text';

/** What a finished game against the computer did to the club rating. */
export function RatingChange({ match }: { match: Match<Showdown> }): ReactElement | null {
  const { ratedGames } = useStore(progress);
  if (match.seats.length !== 1 || !rivalAmong(match.info.players)) return null;
  const games = inOrder(ratedGames);
  const place = games.findIndex(([, id]) => id === match.info.id);
  if (place < 0) {
    const reason = whyUnrated(match, match.snapshot().view);
    return reason ? <p className="text-center text-sm text-muted">Not rated, as {reason}.</p> : null;
  }
  const [after, before] = clubHistory(games.slice(0, place + 1)).toReversed();
  if (!after) return <p className="text-center text-sm text-muted">{HOW_TO_BE_RATED}</p>;
  return (
    <p className="text-center font-extrabold">
      Club rating {ratingText(after, ' so far')}{' '}
      {before && <span className="text-accent">{changeText(shownRating(after) - shownRating(before))}</span>}
    </p>
  );
}
