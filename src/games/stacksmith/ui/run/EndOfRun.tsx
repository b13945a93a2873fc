import type { ReactElement } from 'react';
import { EndScreen } from '../../../../ui/game/EndScreen';
import { Emblem } from '../../art/Emblem';
import { Portrait } from '../../art/Portrait';
import { ShapeArt } from '../../art/ShapeArt';
import { shareOf } from '../../rules/bag';
import { DIFFICULTIES } from '../../rules/content/difficulties';
import { RELICS } from '../../rules/content/relics';
import { SHAPES } from '../../rules/content/shapes';
import { nameOfBuild } from '../../rules/identity';
import { currentSite } from '../../rules/map';
import { standingOf } from '../../rules/standing';
import type { Defeat, Table } from '../../rules/state';
import { TICKS_PER_SECOND } from '../../rules/time';
import { Page } from '../parts/Page';
import { usePlay } from '../play-context';
import { clockText, percent } from '../words';

function Summary({ table, isWon }: { table: Table; isWon: boolean }): ReactElement {
  const { run, stats, setup } = table;
  const site = currentSite(table);
  const figures = {
    Time: clockText(stats.ticks),
    Lines: stats.lines,
    'Pieces a second': ((stats.pieces * TICKS_PER_SECOND) / Math.max(1, stats.ticks)).toFixed(2),
    'Best blow': stats.bestBlow,
    'Best combo': stats.bestCombo,
    'Curses survived': stats.curses,
  };
  return (
    <div className="grid gap-2">
      <div className="plate flex items-center gap-3 overflow-hidden px-3">
        {site?.kind === 'fight' && (
          <Portrait
            enemy={site.enemy}
            mood={isWon ? 'still' : 'idle'}
            className={`w-24 shrink-0 self-end pt-2 ${isWon ? 'grayscale-75' : ''}`}
          />
        )}
        <div className="py-2">
          <p className="caption">{DIFFICULTIES[setup.difficulty].name} build</p>
          <p className="engraved text-3xl">{nameOfBuild(run)}</p>
          <ul aria-label="Relics" className="mt-1 flex flex-wrap gap-1">
            {run.relics.map((id) => (
              <li key={id}>
                <span className="sr-only">{RELICS[id].name}</span>
                <Emblem id={id} className="size-7" />
              </li>
            ))}
          </ul>
        </div>
      </div>
      <ul aria-label="Final bag" className="flex flex-wrap justify-center gap-x-2 text-xs text-muted">
        {run.cards.map(({ shape }) => (
          <li key={shape} className="grid justify-items-center">
            <span className="sr-only">{SHAPES[shape].name}</span>
            <ShapeArt shape={shape} className="h-6 w-9" />
            {percent(shareOf(run.cards, shape))}
          </li>
        ))}
      </ul>
      <dl className="grid grid-cols-3 gap-1 text-center short:grid-cols-6">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse justify-end rounded-lg bg-page py-1">
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="text-lg leading-tight font-extrabold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function EndOfRun({ table, defeat }: { table: Table; defeat: Defeat | null }): ReactElement {
  const { match } = usePlay();
  const title = defeat ? 'The fire goes out' : 'The foundry is yours';
  const reason = standingOf(table).result?.reason ?? '';
  const summary = <Summary table={table} isWon={!defeat} />;
  return (
    <>
      <Page title={title} note={reason}>
        <div className="mx-auto mb-14 w-full max-w-xl rounded-2xl bg-surface p-3">{summary}</div>
      </Page>
      <EndScreen match={match} title={title} reason={reason} width="medium" againLabel="New run">
        {summary}
      </EndScreen>
    </>
  );
}
