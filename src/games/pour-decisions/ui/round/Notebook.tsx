import { range } from 'es-toolkit';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { useMemo } from 'react';
import { counted } from '../../../../engine/core/text';
import { useSize } from '../../../../ui/use-size';
import { Picture } from '../../art/Picture';
import { DOODLE } from '../../art/pictures/doodle';
import { poursOfRound } from '../../rules/pours';
import { describeGoal, progressTo } from '../../rules/puzzle/goal';
import { puzzleOf, type Puzzle } from '../../rules/puzzle/puzzle';
import { formatNumber } from '../../rules/scoring/numbers';
import { isSingleBeaker } from '../../rules/setup';
import { hasFailed } from '../../rules/standing';
import type { PublicState } from '../../rules/state';
import { PourList } from '../parts/PourList';
import { BossNote, Targets } from '../parts/Targets';
import css from '../styles/index.module.css';
import { useCounting, usePourProgress, useRun } from '../use-run';
import { describeProgress } from '../words';
import { describeBlank, ReopenTallyButton } from './Recap';
import { Lines, Sum } from './Tally';

const SHORT_GAME_NOTE = 'Score all you can with these vials. Lay first, and set it all off last.';

export function Gauge({ score, target }: { score: number; target: number }): ReactElement {
  return (
    <span data-reached={score >= target || undefined} className={css.scoreGauge}>
      <span style={{ width: `${Math.min(100, (score / target) * 100)}%` }} />
    </span>
  );
}

/** What a puzzle asks for, and how near it is. */
function PuzzleGoal({ table, puzzle: { goal, grid } }: { table: PublicState; puzzle: Puzzle }): ReactElement {
  const progress = progressTo(goal, table.bench.grid, poursOfRound(table));
  const start = useMemo(() => progressTo(goal, grid, []).value, [goal, grid]);
  const isClearing = goal.kind === 'clear' && progress.share < 1;
  return (
    <>
      <p role="group" aria-label="Goal" className={css.puzzleGoal}>
        <b>{describeGoal(goal)}</b> <span>{describeProgress(goal, progress)}</span>
      </p>
      <Gauge score={isClearing ? Math.max(0, 1 - progress.value / start) : progress.share} target={1} />
    </>
  );
}

function RoundScore({ table: { bench, setup } }: { table: PublicState }): ReactElement {
  const gained = usePourProgress(({ entry, steps }) =>
    entry && steps > entry.tally.steps.length ? entry.tally.score : 0,
  );
  const score = bench.score + gained;
  return (
    <>
      <p role="group" aria-label="Round score">
        <b>{formatNumber(score)}</b>{' '}
        <span>{setup.short ? 'points' : `of ${formatNumber(bench.target)}`}</span>
      </p>
      {setup.short ? <span>Pours</span> : <Gauge score={score} target={bench.target} />}
    </>
  );
}

function Objective(): ReactElement {
  const { table, isPouring } = useRun();
  const { pours, poured } = table.bench;
  const puzzle = puzzleOf(table.setup);
  const left = pours - Number(isPouring);
  return (
    <div className={css.goal}>
      {puzzle ? <PuzzleGoal table={table} puzzle={puzzle} /> : <RoundScore table={table} />}
      <span
        role="img"
        aria-label={`${counted(left, 'pour')} left`}
        data-last={left === 1 || undefined}
        className={css.pips}
      >
        {range(pours + poured.length).map((pip) => (
          <i key={pip} data-full={pip < left || undefined} />
        ))}
      </span>
    </div>
  );
}

function LatestSum(): ReactElement {
  const { steps, isDone } = useCounting();
  return <Sum steps={steps} isDone={isDone} />;
}

function LatestLines({ hasNote }: { hasNote: boolean }): ReactNode {
  const { entry, steps, isDone } = useCounting();
  const helpers = usePourProgress((act) => act.helpers);
  if (entry) {
    const isBlank = isDone && entry.tally.score === 0 && entry.outcome.reactions.length === 0;
    return isBlank ? (
      <p className={css.jotting}>{describeBlank(entry)}</p>
    ) : (
      <Lines {...{ steps, entry, helpers }} />
    );
  }
  return (
    !hasNote && (
      <p className={css.jotting}>
        Every reaction earns <b className={css.opChips}>chips</b>. Each further kind of reaction, and each
        link in a chain of them, adds <b className={css.opMult}>+1 mult</b>.
      </p>
    )
  );
}

/** A small screen hides this part, and is spared rendering it at each step of a tally. */
function Workings({ children }: { children: ReactNode }): ReactElement {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const isShown = useSize(element) !== null;
  return (
    <div ref={setElement} className={css.workings}>
      {isShown && children}
    </div>
  );
}

/** The page that keeps score: the target, the round's pours, each line of the latest, and what lies ahead. */
export const Notebook = memo(function Notebook(): ReactElement {
  const { table, isPouring } = useRun();
  const pours = poursOfRound(table);
  const note = table.setup.short ? SHORT_GAME_NOTE : puzzleOf(table.setup)?.note;
  const isRetired = table.phase.kind === 'over' && !hasFailed(table);

  return (
    <section aria-label="Notebook" className={`${css.notebook} ${css.paper}`}>
      <Objective />
      <ReopenTallyButton className={css.sumButton}>
        <span className="sr-only">Last pour:</span>
        <LatestSum />
      </ReopenTallyButton>
      {note && <p className={css.puzzleNote}>{note}</p>}
      <Workings>
        <LatestLines hasNote={Boolean(note)} />
        <Picture drawing={DOODLE} className={css.doodle} />
        <PourList pours={isPouring ? pours : pours.slice(0, -1)} />
      </Workings>
      {!isSingleBeaker(table.setup) && !isRetired && (
        <>
          <Targets table={table} />
          <BossNote table={table} />
        </>
      )}
    </section>
  );
});
