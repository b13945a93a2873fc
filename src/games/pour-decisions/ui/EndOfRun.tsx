import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { EndScreen } from '../../../ui/game/EndScreen';
import { BottlePicture } from '../art/Bottle';
import { Picture } from '../art/Picture';
import { CATALYST_PICTURES } from '../art/pictures';
import { profile } from '../profile';
import { CATALYSTS } from '../rules/content/catalysts';
import { textOf } from '../rules/content/effect';
import { REACTION_IDS } from '../rules/content/reactions';
import { STAKES } from '../rules/content/stakes';
import { UNLOCKS } from '../rules/content/unlocks';
import { formatNumber } from '../rules/numbers';
import { hasFailed, hasWon, standingOf } from '../rules/standing';
import type { Table } from '../rules/state';
import { MarkRow } from './parts/Mark';
import { UnlockCard } from './parts/UnlockCard';
import { poursOfRound, usePlay } from './play-context';
import { causesOfLoss } from './words';

function Inquest({ table }: { table: Table }): ReactElement {
  const pours = poursOfRound(table);
  return (
    <section aria-label="What went wrong" className="inquest">
      <ol>
        {pours.map(({ moment, outcome, tally }) => (
          <li key={moment.poured.length}>
            <BottlePicture vial={moment.vial} className="size-7" />
            {outcome.reactions.length > 0 ? (
              <MarkRow reactions={outcome.reactions.map(({ id }) => id)} />
            ) : (
              <span className="text-muted">No reaction</span>
            )}
            <span className="whitespace-nowrap">
              <span data-op="chips">{formatNumber(tally.chips)}</span> ×{' '}
              <span data-op="mult">{formatNumber(tally.mult)}</span> = <b>{formatNumber(tally.score)}</b>
            </span>
          </li>
        ))}
      </ol>
      <ul>
        {causesOfLoss(table, pours).map((cause) => (
          <li key={cause}>{cause}</li>
        ))}
      </ul>
    </section>
  );
}

/** What this run has opened. */
function Rewards(): ReactElement {
  const { match, table } = usePlay();
  const { runs, stakeWon, isAllOpen } = useStore(profile);
  const unlock = isAllOpen ? undefined : UNLOCKS[runs.indexOf(match.info.id)];
  const stake = hasWon(table) && table.setup.stake === stakeWon ? STAKES[stakeWon] : undefined;
  return (
    <section aria-label="Unlocked" className="mb-2 grid gap-1 empty:hidden">
      {(unlock ?? stake) && <h3 className="heading">Unlocked</h3>}
      {unlock && <UnlockCard unlock={unlock} />}
      {stake && (
        <p className="text-sm">
          <b>The {stake.name} stake.</b> {textOf(stake)}
        </p>
      )}
    </section>
  );
}

export function EndOfRun(): ReactElement {
  const { match, table } = usePlay();
  const { run, bench } = table;
  const figures = {
    'Rounds cleared': bench.round - Number(hasFailed(table)),
    'Best pour': formatNumber(run.bestPour),
    Reactions: `${Object.keys(run.seen).length} of ${REACTION_IDS.length}`,
  };
  return (
    <EndScreen
      match={match}
      title={hasWon(table) ? 'The Great Work is done' : 'The experiment fizzled'}
      reason={standingOf(table).result?.reason ?? ''}
      width="medium"
      againLabel="New run"
    >
      {hasFailed(table) && <Inquest table={table} />}
      <ul aria-label="Catalysts" className="my-2 flex flex-wrap justify-center gap-2 empty:hidden">
        {run.catalysts.map(({ id }) => (
          <li
            key={id}
            className="grid w-18 content-start justify-items-center text-center text-xs leading-tight"
          >
            <Picture drawing={CATALYST_PICTURES[id]} className="size-11" />
            {CATALYSTS[id].name}
          </li>
        ))}
      </ul>
      <Rewards />
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </EndScreen>
  );
}
