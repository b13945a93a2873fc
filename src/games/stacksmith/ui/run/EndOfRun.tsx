import type { ReactElement } from 'react';
import { Figures } from '../../../../ui/controls/Figures';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { ShapeArt } from '../../art/ShapeArt';
import { isSmithOpen, lockedBlueprints, stepUp } from '../../progress';
import { SHAPES } from '../../rules/content/shapes';
import { editionOf } from '../../rules/editions';
import { biomeOf } from '../../rules/run/map';
import { standingOf } from '../../rules/run/standing';
import type { Defeat, PublicState } from '../../rules/state';
import { shareOf } from '../../rules/well/bag';
import { useLivePlay } from '../live-context';
import { GearRow } from '../parts/GearRow';
import css from '../styles/index.module.css';
import { clockText, percent, piecesASecond } from '../words';
import { Finale } from './Finale';

/** Something to come back for. */
function nextGoal(table: PublicState, isWon: boolean): string | null {
  const { setup } = table;
  const edition = editionOf(table);
  const { difficulty, tier } = stepUp(edition, setup);
  const next = tier > (setup.tier ?? 0) && edition.tiers[tier - 1];
  if (isWon && next) return `Your next run is on tier ${tier}. ${next.text}`;
  if (isWon && difficulty !== setup.difficulty)
    return `Your next run is on ${edition.difficulties[difficulty].name}.`;
  const feat = edition.pools.smiths.find((id) => !isSmithOpen(edition, id));
  if (feat) return `To open the ${edition.smiths[feat].name}: ${edition.smiths[feat].feat?.text}`;
  const [blueprint] = lockedBlueprints(edition);
  return blueprint ? `Next blueprint: ${edition.blueprints[blueprint].feat}` : null;
}

function Summary({ table, isWon }: { table: PublicState; isWon: boolean }): ReactElement {
  const { run, stats } = table;
  const figures = {
    Earnings: `$${stats.earned}`,
    Time: clockText(stats.ticks),
    Lines: stats.lines,
    'Pieces/s': piecesASecond(stats),
    'Best blow': stats.bestBlow,
    'Best combo': stats.bestCombo,
  };
  return (
    <div className="grid items-center gap-2 short:grid-cols-2">
      <p className="col-span-full -mt-1 text-sm font-extrabold text-accent empty:hidden short:row-start-1">
        {nextGoal(table, isWon)}
      </p>
      <Finale table={table} isWon={isWon} />
      <Figures figures={Object.entries(figures)} className="grid-cols-3 text-lg" />
      <ul
        aria-label="Final bag"
        className="flex flex-wrap justify-center gap-x-1 text-xs text-muted col-span-full"
      >
        {run.cards.map(({ shape }) => (
          <li key={shape} className="grid justify-items-center">
            <span className="sr-only">{SHAPES[shape].name}</span>
            <ShapeArt shape={shape} className="h-6 w-8" />
            {percent(shareOf(run.cards, shape))}
          </li>
        ))}
      </ul>
      <GearRow run={run} className="col-span-full flex flex-wrap justify-center text-sm" />
    </div>
  );
}

export function EndOfRun({ table, defeat }: { table: PublicState; defeat: Defeat | null }): ReactElement {
  const { match } = useLivePlay();
  const title = defeat ? 'The fire goes out' : `${editionOf(table).biomes[biomeOf(table)].name} is yours`;
  const reason = standingOf(table).result?.reason ?? '';
  return (
    <>
      <section aria-label={title} className={`${css.runPage} px-4!`}>
        <div className="mx-auto w-full max-w-xl">
          <Finale table={table} isWon={!defeat} />
        </div>
      </section>
      <EndScreen match={match} title={title} reason={reason} width="medium" againLabel="New run">
        <Summary table={table} isWon={!defeat} />
      </EndScreen>
    </>
  );
}
