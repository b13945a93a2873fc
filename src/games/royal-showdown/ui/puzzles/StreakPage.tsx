import { range } from 'es-toolkit';
import { useState } from 'react';
import type { ReactElement } from 'react';
import * as z from 'zod';
import { useStore } from 'zustand';
import { storedValue } from '../../../../engine/storage/stored-value';
import { puzzleProgress } from '../../progress';
import type { Puzzle } from '../../puzzles/puzzle';
import type { Recall } from '../../training/deck';
import { useAnalyst } from '../analyst';
import { places } from '../places';
import { ProgressCard } from '../training/ProgressCard';
import { BoardPage } from '../training/TrainingLayout';
import { Solver } from './Solver';
import { themesInWords } from './theme-words';
import { useChosenPuzzle } from './use-chosen-puzzle';

const RATINGS = { first: 600, step: 70 };

/** The streak under way, which outlasts a reload. */
const streak = storedValue(
  'royal-showdown:streak',
  z.object({ solved: z.array(z.string()).default([]), number: z.int().default(0) }),
);

const STARS_IN_A_SET = 5;

interface StreakProgressProps {
  readonly count: number;
  readonly isOver: boolean;
  readonly isRecord: boolean;
}

function StreakProgress({ count, isOver, isRecord }: StreakProgressProps): ReactElement {
  const earned = count === 0 ? 0 : ((count - 1) % STARS_IN_A_SET) + 1;
  const stars = range(STARS_IN_A_SET).map((place) => place < earned);
  const tally = isOver ? `Streak over at ${count}` : `${count} in a row`;
  return (
    <ProgressCard label={isRecord ? `${tally}: new best!` : tally} stars={stars} isMilestone={isRecord} />
  );
}

export function StreakPage(): ReactElement {
  const analyst = useAnalyst();
  const { solved, number } = useStore(streak);
  const best = useStore(puzzleProgress, ({ bestStreak }) => bestStreak);
  const [endedAt, setEndedAt] = useState<number | null>(null);
  const [bestBefore, setBestBefore] = useState(best);
  const [chosen, next] = useChosenPuzzle(() => ({
    rating: RATINGS.first + RATINGS.step * solved.length,
    seen: new Set(solved),
    seed: `streak ${number} ${solved.length}`,
  }));

  function settle({ id }: Puzzle, outcome: Recall): void {
    if (outcome === 'forgot') {
      setEndedAt(solved.length);
      return streak.update({ solved: [], number: number + 1 });
    }
    streak.update({ solved: [...solved, id] });
    return puzzleProgress.update(({ bestStreak }) => ({
      bestStreak: Math.max(bestStreak, solved.length + 1),
    }));
  }

  const puzzle = chosen?.puzzle;
  const count = endedAt ?? solved.length;
  return (
    <BoardPage title="Streak" detail={`Your best: ${best}`} back={places.puzzles}>
      {puzzle && (
        <Solver
          key={chosen.round}
          line={puzzle}
          analyst={analyst}
          hasHints={false}
          hasRetries={false}
          revealLabel="Give up"
          progress={<StreakProgress count={count} isOver={endedAt !== null} isRecord={count > bestBefore} />}
          question="Each is harder than the last, and one miss ends the streak."
          afterword={themesInWords(puzzle.themes)}
          nextLabel={endedAt === null ? 'Next' : 'New streak'}
          onOutcome={(outcome) => settle(puzzle, outcome)}
          onNext={() => {
            if (endedAt !== null) setBestBefore(best);
            setEndedAt(null);
            next();
          }}
        />
      )}
    </BoardPage>
  );
}
