import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { counted, groupDigits } from '../../../../engine/core/text';
import { progress, puzzleProgress } from '../../progress';
import { clubHistory, inOrder, PUZZLES, ratingHistory } from '../../training/rating';
import type { RatedResult, Rating } from '../../training/rating';
import { places } from '../places';
import css from '../styles/index.module.css';
import { HOW_TO_BE_RATED, ratingText, shownRating } from './rating-text';
import { TrainingPage } from './TrainingLayout';

const MOST_POINTS = 300;
const GRID_LINES = 3;

function Graph({ ratings }: { ratings: readonly number[] }): ReactElement {
  const low = Math.floor(Math.min(...ratings) / 100) * 100;
  const step = Math.max(1, Math.ceil((Math.max(...ratings) - low) / 100 / GRID_LINES)) * 100;
  const heightOf = (rating: number): number => 100 - (100 * (rating - low)) / (step * GRID_LINES);
  const points = ratings
    .map((rating, index) => `${(100 * index) / (ratings.length - 1)},${heightOf(rating)}`)
    .join(' ');
  const lines = range(GRID_LINES + 1).map((line) => low + line * step);
  const label = `From ${Math.round(itemAt(ratings, 0))} to ${Math.round(ratings.at(-1) ?? 0)}`;
  return (
    <div role="img" aria-label={label} className="relative my-3 ml-11 h-32 lg:h-52">
      {lines.map((rating) => (
        <span
          key={rating}
          className="absolute inset-x-0 border-t border-white/10"
          style={{ top: `${heightOf(rating)}%` }}
        >
          <span className="absolute right-full mr-1.5 -translate-y-1/2 text-xs text-muted">
            {groupDigits(rating)}
          </span>
        </span>
      ))}
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="absolute size-full overflow-visible text-accent"
      >
        <polygon points={`0,100 ${points} 100,100`} fill="currentColor" opacity={0.14} />
        <polyline
          points={points}
          fill="none"
          stroke="currentColor"
          strokeWidth={2.5}
          strokeLinejoin="round"
          vectorEffect="non-scaling-stroke"
        />
      </svg>
      <span
        className="absolute right-0 size-2.5 translate-x-1/2 -translate-y-1/2 rounded-full bg-accent"
        style={{ top: `${heightOf(ratings.at(-1) ?? low)}%` }}
      />
    </div>
  );
}

interface CardProps {
  readonly name: string;
  readonly noun: string;
  readonly history: readonly Rating[];
  readonly results: readonly RatedResult[];
  readonly children: string;
}

function RatingCard({ name, noun, history, results, children }: CardProps): ReactElement {
  return (
    <section aria-label={name} className={`${css.clubCard} p-4`}>
      <h2 className="heading">{name}</h2>
      <p className="text-muted">
        <b className="mr-2 text-4xl text-accent">{ratingText(history.at(-1))}</b> after{' '}
        {counted(inOrder(results).length, noun)}
      </p>
      {history.length > 1 && <Graph ratings={history.slice(-MOST_POINTS).map(shownRating)} />}
      <p className="text-sm text-muted">
        {history.length === 0 && HOW_TO_BE_RATED} {children}
      </p>
    </section>
  );
}

export function RatingsPage(): ReactElement {
  const { ratedGames } = useStore(progress);
  const { results } = useStore(puzzleProgress);
  return (
    <TrainingPage title="Your ratings" back={places.home}>
      <div className="grid gap-4 md:grid-cols-2">
        <RatingCard name="Club rating" noun="game" history={clubHistory(ratedGames)} results={ratedGames}>
          It counts games against the club from the usual start, with no hint, undo or coach.
        </RatingCard>
        <RatingCard
          name="Puzzle rating"
          noun="puzzle"
          history={ratingHistory(PUZZLES, results)}
          results={results}
        >
          It counts your first try at each puzzle. With a hint, a solution counts half.
        </RatingCard>
      </div>
      <p className="text-sm text-muted">
        Both are on this arcade’s own scale, and cannot be compared with a federation’s or another site’s. A
        question mark means that a rating is still settling.
      </p>
    </TrainingPage>
  );
}
