import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { shortDayOf } from '../../../../engine/career/contest';
import { groupDigits } from '../../../../engine/core/text';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { Figures } from '../../../../ui/controls/Figures';
import { useGame } from '../../../../ui/play/definition';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { playSeed } from '../../../../ui/play/match-actions';
import { paths } from '../../../../ui/routes';
import { Portrait } from '../../art/Portrait';
import { bestText, profile } from '../../progress';
import { currentSite } from '../../rules/run/map';
import { standingOf, stopwatchText } from '../../rules/run/standing';
import { useLivePlay, usePublicState } from '../live-context';
import css from '../styles/index.module.css';
import { piecesASecond } from '../words';

/** The end of quick play or the short game. */
export function EndOfQuickPlay(): ReactElement {
  const game = useGame();
  const { match } = useLivePlay();
  const table = usePublicState((shown) => shown);
  const { setup, stats, phase } = table;
  const { score = 0, isComplete = false } = (phase.kind === 'over' && phase.result) || {};
  const best = bestText(setup.mode ?? 'short', useStore(profile));
  const site = setup.short ? currentSite(table) : undefined;
  const isSprint = setup.mode === 'sprint';
  const figure = isSprint ? stopwatchText(stats.ticks) : groupDigits(score);
  const hasFigure = isSprint ? isComplete : setup.mode !== 'practice';
  const figures = {
    Lines: stats.lines,
    'Pieces/s': piecesASecond(stats),
    Pieces: stats.pieces,
    'Best combo': stats.bestCombo,
    Spins: stats.spins,
    'Best blow': stats.bestBlow,
  };
  const title = game.titleFor(setup);
  const summary = (
    <div className="grid items-center gap-2 short:grid-cols-2">
      <div className="flex items-center justify-center gap-3">
        <Portrait figure={site?.kind === 'fight' ? site.enemy : 'founder'} className="w-20 shrink-0" />
        <div>
          {hasFigure && <p className="text-4xl font-extrabold tabular-nums">{figure}</p>}
          {best && (
            <p className="font-extrabold text-accent">
              {hasFigure && best === figure ? 'A personal best!' : `Your best is ${best}.`}
            </p>
          )}
        </div>
      </div>
      <Figures figures={Object.entries(figures)} className="grid-cols-3 text-lg" />
    </div>
  );
  return (
    <>
      <section aria-label={title} className={`${css.runPage} px-4!`}>
        <div className={`${css.plate} mx-auto w-full max-w-xl p-3`}>{summary}</div>
      </section>
      <EndScreen
        match={match}
        showsInReplay
        title={title}
        reason={standingOf(table).result?.reason ?? ''}
        actions={
          <>
            {setup.short && !shortDayOf(match.info.seed) && (
              <Button onClick={() => playSeed(game, match)}>Same fight</Button>
            )}
            <LinkButton to={paths.watch(game.rules.id, match.info.id)}>Watch the replay</LinkButton>
          </>
        }
      >
        {summary}
      </EndScreen>
    </>
  );
}
