import { ArrowDown } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useEffect, useState } from 'react';
import { isScreenFresh } from '../../../../engine/input/focus';
import { APPARATUS } from '../../rules/content/apparatus';
import { experimentOf, isBossRound, ROUND_KINDS } from '../../rules/content/experiments';
import { exerciseOf } from '../../rules/lesson';
import { isSingleBeaker } from '../../rules/setup';
import type { PublicState } from '../../rules/state';
import { placeOf } from '../../scene/frame';
import { faceOfBoss } from '../parts/faces';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';

const ENTRANCE_MS = 2600;

/** Introduces a boss, or the first round of a new experiment, until it has been read or the player gets on with the round. */
function Entrance({ table: { run } }: { table: PublicState }): ReactElement | null {
  const edition = useEdition();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    if (isOver) return undefined;
    const timer = setTimeout(() => setOver(true), ENTRANCE_MS);
    const stop = new AbortController();
    // The second half of a double press was meant for the screen before.
    const dismiss = (): void => {
      if (!isScreenFresh()) setOver(true);
    };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, dismiss, { signal: stop.signal, capture: true });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [isOver]);
  if (isOver) return null;
  if (isBossRound(run.round)) {
    return (
      <div aria-hidden data-kind="entrance" data-boss className={`${css.herald} ${css.paper}`}>
        {run.bosses
          .map((id) => faceOfBoss(edition, id))
          .map(({ name, text, picture }) => (
            <div key={name} className="contents">
              {picture}
              <strong>{name}</strong>
              {text}
            </div>
          ))}
      </div>
    );
  }
  const experiment = edition.experiments[experimentOf(run.round) - 1];
  if (!experiment || run.round === 1 || run.round % ROUND_KINDS.length !== 1) return null;
  return (
    <div aria-hidden data-kind="entrance" className={`${css.herald} ${css.paper}`}>
      <strong>{experiment.name}</strong>
      {experiment.news} {experiment.apparatus && APPARATUS[experiment.apparatus]}
    </div>
  );
}

/** What is announced over the beaker: a round's entrance, the lesson's arrow and the round's end. */
export const Announcements = memo(function Announcements(): ReactElement | null {
  const { table, isPouring } = useRun();
  const { bench, phase, run } = table;
  const exercise = exerciseOf(table);

  if (isPouring) return null;
  if (phase.kind === 'payday') {
    return (
      <p aria-hidden data-kind="cleared" className={css.herald}>
        {isBossRound(bench.round) ? 'Boss beaten' : 'Cleared'}
      </p>
    );
  }
  if (exercise) {
    const column = exercise.column ?? run.notebook.at(-1)?.moment.aim.x ?? 0;
    return <ArrowDown aria-hidden className={css.lessonArrow} style={placeOf(column, 27)} />;
  }
  return bench.poured.length === 0 && !isSingleBeaker(table.setup) ? <Entrance table={table} /> : null;
});
