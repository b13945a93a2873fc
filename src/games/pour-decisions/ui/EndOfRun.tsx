import type { ReactElement } from 'react';
import { EndScreen } from '../../../ui/play/frame/EndScreen';
import { Picture } from '../art/Picture';
import { CATALYST_PICTURES } from '../art/pictures';
import { causesOfLoss } from '../rules/loss';
import { poursOfRound } from '../rules/pours';
import { hasFailed, hasWon, standingOf } from '../rules/standing';
import type { Run, PublicState } from '../rules/state';
import { PourList } from './parts/PourList';
import { Unlocked } from './parts/Unlocked';
import { Gauge } from './round/Notebook';
import { Favourites, RunFigures, ScoreChart } from './RunFigures';
import chronicleCss from './styles/chronicle.module.css';
import { useEdition } from './use-edition';
import { useRun } from './use-run';

function Inquest({ table }: { table: PublicState }): ReactElement {
  const pours = poursOfRound(table);
  return (
    <section aria-label="What went wrong" className={chronicleCss.inquest}>
      <Gauge score={table.bench.score} target={table.bench.target} />
      <PourList pours={pours} />
      <ul>
        {causesOfLoss(table)
          .slice(0, 3)
          .map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
      </ul>
    </section>
  );
}

function Glory({ run }: { run: Run }): ReactElement {
  return (
    <div>
      <div className="flex items-center gap-2">
        <Picture drawing={CATALYST_PICTURES.philosophersStone} className="size-20 shrink-0 short:size-12" />
        <ScoreChart scores={run.scores} />
      </div>
      <Favourites seen={run.seen} />
    </div>
  );
}

function FinalShelf({ catalysts }: Pick<Run, 'catalysts'>): ReactElement {
  const edition = useEdition();
  return (
    <p className="flex flex-wrap justify-center gap-1 empty:hidden">
      {catalysts.map(({ id }) => (
        <span key={id} role="img" aria-label={edition.catalysts[id].name} title={edition.catalysts[id].name}>
          <Picture drawing={CATALYST_PICTURES[id]} className="size-9" />
        </span>
      ))}
    </p>
  );
}

export function EndOfRun(): ReactElement {
  const { match, table } = useRun();
  const { run } = table;
  return (
    <EndScreen
      match={match}
      title={hasWon(table) ? 'The Great Work is done' : 'The experiment fizzled'}
      reason={standingOf(table).result?.reason ?? ''}
      width="medium"
      againLabel="New run"
    >
      <div className={chronicleCss.chronicle}>
        {hasFailed(table) ? <Inquest table={table} /> : <Glory run={run} />}
        <div>
          {!hasWon(table) && <Unlocked />}
          <RunFigures run={run} />
          <FinalShelf catalysts={run.catalysts} />
        </div>
      </div>
    </EndScreen>
  );
}
