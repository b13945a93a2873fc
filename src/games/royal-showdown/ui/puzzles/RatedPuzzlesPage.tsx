import { compact } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useMemo, useState } from 'react';
import { useParams } from 'wouter';
import { useStore } from 'zustand';
import { groupDigits } from '../../../../engine/core/text';
import { LinkButton } from '../../../../ui/controls/Button';
import { ProblemPage } from '../../../../ui/feedback/ProblemPage';
import { puzzleProgress } from '../../progress';
import type { Puzzle } from '../../puzzles/puzzle';
import type { Recall } from '../../training/deck';
import { PUZZLES, ratingAfter } from '../../training/rating';
import { useAnalyst } from '../analyst';
import { places } from '../places';
import { changeText, ratingText, shownRating } from '../training/rating-text';
import { BoardPage } from '../training/TrainingLayout';
import { Solver } from './Solver';
import { themeName, themesInWords } from './theme-words';
import { useChosenPuzzle } from './use-chosen-puzzle';

const SCORES: Readonly<Record<Recall, number>> = { found: 1, hinted: 0.5, forgot: 0 };
/** A little under the player's rating, so that about two puzzles in three are solved. */
const EASIER_BY = 100;

/** Without these, a puzzle that is solved in the end seems to cost points for nothing. */
const REASONS: Readonly<Record<Recall, string>> = {
  found: '',
  hinted: ', as a hint counts half',
  forgot: ', as only a first try counts',
};

/** Returns the change in the rating, in words; null for a puzzle that has been tried before. */
function recordPuzzle({ id, rating }: Puzzle, outcome: Recall): string | null {
  const before = puzzleProgress.getState().results;
  if (before.some(([, other]) => other === id)) return null;
  puzzleProgress.update(({ results }) => ({
    results: [...results, [Date.now(), id, rating, SCORES[outcome]]],
  }));
  const after = puzzleProgress.getState().results;
  const change = shownRating(ratingAfter(PUZZLES, after)) - shownRating(ratingAfter(PUZZLES, before));
  return `Your rating: ${changeText(change)}${REASONS[outcome]}.`;
}

function RatedPuzzles({ theme }: { theme?: string }): ReactElement {
  const analyst = useAnalyst();
  const { results } = useStore(puzzleProgress);
  const rating = useMemo(() => ratingAfter(PUZZLES, results), [results]);
  const [change, setChange] = useState<string | null>(null);
  const [chosen, next] = useChosenPuzzle(() => ({
    theme,
    rating: rating.rating - EASIER_BY,
    seen: new Set(results.map(([, id]) => id)),
    // A puzzle that was met before adds no result, and the next must still differ.
    seed: `${results.length} ${change === null ? (chosen?.puzzle?.id ?? '') : ''}`,
  }));
  const puzzle = chosen?.puzzle;
  if (puzzle === null) {
    return (
      <ProblemPage title="No puzzle has this theme" detail="Import lichess’s puzzles for many more.">
        <LinkButton look="primary" to={places.puzzles}>
          All puzzles
        </LinkButton>
      </ProblemPage>
    );
  }
  return (
    <BoardPage
      title={themeName(theme ?? '') ?? 'Puzzles'}
      detail={`Your puzzle rating: ${ratingText(rating)}`}
      back={places.puzzles}
    >
      {puzzle && (
        <Solver
          key={chosen.round}
          line={puzzle}
          analyst={analyst}
          afterword={
            <>
              <p className="font-bold text-accent">{change ?? 'You have met it before.'}</p>
              <p>
                {compact([`Rated ${groupDigits(puzzle.rating)}`, themesInWords(puzzle.themes)]).join(' · ')}
              </p>
            </>
          }
          onOutcome={(outcome) => setChange(recordPuzzle(puzzle, outcome))}
          onNext={next}
        />
      )}
    </BoardPage>
  );
}

export function RatedPuzzlesPage(): ReactElement {
  const { theme } = useParams();
  return <RatedPuzzles key={theme} theme={theme} />;
}
