import type { ComponentProps, ReactElement } from 'react';
import { useStore } from 'zustand';
import { shortDayOf } from '../../../engine/career/contest';
import { profile as careerProfile } from '../../../engine/career/profile';
import { isImported } from '../../../engine/storage/saves';
import { Button, LinkButton } from '../../../ui/controls/Button';
import { useGame } from '../../../ui/play/definition';
import { EndScreen } from '../../../ui/play/frame/EndScreen';
import { playSeed } from '../../../ui/play/match-actions';
import { goTo } from '../../../ui/routes';
import { screenSize } from '../../../ui/screen-size';
import { poursOfRound } from '../rules/pours';
import { PUZZLE_COUNT, puzzleOf, type Puzzle } from '../rules/puzzle/puzzle';
import { isSolved } from '../rules/puzzle/solved';
import { formatNumber } from '../rules/scoring/numbers';
import { standingOf } from '../rules/standing';
import { pages } from './links';
import { PourList } from './parts/PourList';
import { SaveClipButton } from './parts/SaveClipButton';
import { useRun } from './use-run';

/* The end of a game that is one beaker. */

function EndOfPuzzle({ puzzle }: { puzzle: Puzzle }): ReactElement | null {
  const { match, table } = useRun();
  const { number } = puzzle;
  if (!isSolved(table)) return null;
  const isDraft = !number && !table.setup.proof;

  function next(): ComponentProps<typeof EndScreen>['next'] {
    if (!number) return undefined;
    if (number >= PUZZLE_COUNT)
      return { label: 'All puzzles', go: () => goTo(pages.puzzles, { replace: true }) };
    return { label: 'Next puzzle', go: () => goTo(pages.puzzle(number + 1), { replace: true }) };
  }

  return (
    <EndScreen
      match={match}
      title="Solved"
      leadsWithShare={isDraft}
      reason={standingOf(table).result?.reason ?? ''}
      againLabel="Start again"
      next={next()}
      actions={
        <>
          <SaveClipButton />
          <LinkButton to={number ? pages.puzzles : pages.sandbox}>
            {number ? 'Puzzles' : 'Sandbox'}
          </LinkButton>
        </>
      }
    >
      <PourList pours={poursOfRound(table)} />
      {isDraft && (
        <p className="mt-3 font-bold">You have proved it. Share sends the whole puzzle in a link.</p>
      )}
    </EndScreen>
  );
}

function EndOfShortGame(): ReactElement {
  const game = useGame();
  const results = useStore(careerProfile, (current) => current.results);
  const scores = results
    .filter((each) => each.game === game.rules.id && each.mode === 'Short game')
    .map(({ score }) => score ?? 0);
  const isShort = useStore(screenSize, (size) => size.isShort);
  const best = Math.max(0, ...scores);
  const { match, table } = useRun();
  const verdict = isImported(match.info.id)
    ? 'Every vial is poured.'
    : 'That is your best short game so far.';
  return (
    <EndScreen
      match={match}
      title={`${formatNumber(table.bench.score)} points`}
      reason={best > table.bench.score ? `Your best short game scored ${formatNumber(best)}.` : verdict}
      // On a low screen, a second row of buttons would push the last pour and the seed out of sight.
      width={isShort ? 'wide' : 'narrow'}
      againLabel="New beaker"
      actions={
        <>
          {!shortDayOf(match.info.seed) && <Button onClick={() => playSeed(game, match)}>Same beaker</Button>}
          {!isShort && <SaveClipButton />}
        </>
      }
    >
      <div className="flex items-center gap-3 short:-mt-2 short:-mb-1">
        <div className="min-w-0 grow">
          <PourList pours={poursOfRound(table)} />
        </div>
        {isShort && <SaveClipButton />}
      </div>
    </EndScreen>
  );
}

export function EndOfBeaker(): ReactElement {
  const puzzle = puzzleOf(useRun().table.setup);
  return puzzle ? <EndOfPuzzle puzzle={puzzle} /> : <EndOfShortGame />;
}
