import type { ComponentProps, ReactElement } from 'react';
import { Button, LinkButton } from '../../../ui/controls/Button';
import { useGame } from '../../../ui/play/definition';
import { EndScreen } from '../../../ui/play/frame/EndScreen';
import { playSeed } from '../../../ui/play/match-actions';
import { goTo } from '../../../ui/routes';
import { poursOfRound } from '../rules/pours';
import { PUZZLE_COUNT, puzzleOf, type Puzzle } from '../rules/puzzle/puzzle';
import { isSolved } from '../rules/puzzle/solved';
import { formatNumber } from '../rules/scoring/numbers';
import { standingOf } from '../rules/standing';
import { pages } from './links';
import { PourList } from './parts/PourList';
import { SaveClipButton } from './parts/SaveClipButton';
import { takeBack } from './take-back';
import { useRun } from './use-run';
/* The end of a game that is one beaker. */

function EndOfPuzzle({ puzzle }: { puzzle: Puzzle }): ReactElement {
  const { match, table } = useRun();
  const { number } = puzzle;
  const isDone = isSolved(table);
  const isDraft = !number && !table.setup.proof;

  function next(): ComponentProps<typeof EndScreen>['next'] {
    if (!isDone) return { label: 'Take back a pour', go: () => takeBack(match) };
    if (!number) return undefined;
    if (number >= PUZZLE_COUNT)
      return { label: 'All puzzles', go: () => goTo(pages.puzzles, { replace: true }) };
    return { label: 'Next puzzle', go: () => goTo(pages.puzzle(number + 1), { replace: true }) };
  }

  return (
    <EndScreen
      match={match}
      title={isDone ? 'Solved' : 'Not quite'}
      reason={standingOf(table).result?.reason ?? ''}
      againLabel="Start again"
      next={next()}
      actions={
        <>
          {isDone && <SaveClipButton />}
          <LinkButton to={number ? pages.puzzles : pages.sandbox}>
            {number ? 'Puzzles' : 'Sandbox'}
          </LinkButton>
        </>
      }
    >
      <PourList pours={poursOfRound(table)} />
      {isDone && isDraft && (
        <p className="mt-3 font-bold">You have proved it. Share sends the whole puzzle in a link.</p>
      )}
    </EndScreen>
  );
}

function EndOfShortGame(): ReactElement {
  const game = useGame();
  const { match, table } = useRun();
  return (
    <EndScreen
      match={match}
      title={`${formatNumber(table.bench.score)} points`}
      reason={standingOf(table).result?.reason ?? ''}
      againLabel="New beaker"
      actions={
        <>
          <Button onClick={() => playSeed(game, match)}>Same beaker</Button>
          <SaveClipButton />
        </>
      }
    >
      <PourList pours={poursOfRound(table)} />
    </EndScreen>
  );
}

export function EndOfBeaker(): ReactElement {
  const puzzle = puzzleOf(useRun().table.setup);
  return puzzle ? <EndOfPuzzle puzzle={puzzle} /> : <EndOfShortGame />;
}
