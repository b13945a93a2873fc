import { Map as MapIcon, SlidersHorizontal, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import type { Player } from '../../../../engine/core/record';
import { groupDigits } from '../../../../engine/core/text';
import type { Match, Snapshot } from '../../../../engine/match/match';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { Figures } from '../../../../ui/controls/Figures';
import { useGame } from '../../../../ui/play/definition';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { startMatch } from '../../../../ui/play/match-actions';
import { progress, tableOf } from '../../progress';
import { editionOf } from '../../rules/editions';
import { journeyLevelOf } from '../../rules/editions/queries';
import { LevelEnd } from '../journey/LevelEnd';
import { isEdited } from '../../rules/setup';
import type { Stacks } from '../../rules/state';
import type { Selection } from '../../scene/selection';
import { BestScores } from '../home/BestScores';
import { Medal } from '../Medal';
import { EDIT_PATH, PUZZLES_PATH } from '../pages';
import { useEdition } from '../use-edition';
import { YOU } from '../words';

interface Props {
  readonly match: Match<Stacks>;
  readonly shown: Snapshot<Stacks>;
  readonly hand: Selection;
}

type Common = Props & { readonly reason: string; readonly actions: ReactElement | false };

const FIGURE_ROW = 'mb-3 auto-cols-fr grid-flow-col text-2xl';

interface OutcomeProps extends Pick<ComponentProps<typeof Figures>, 'figures'> {
  readonly hasMedal: boolean;
}

/** On a low screen, the medal stands beside the figures. */
function Outcome({ hasMedal, figures }: OutcomeProps): ReactElement {
  return (
    <div className="items-center gap-3 short:flex">
      {hasMedal && <Medal />}
      <Figures className={`${FIGURE_ROW} grow`} figures={figures} />
    </div>
  );
}

function RunEnd({ match, shown: { view }, reason, actions }: Common): ReactElement {
  const { id, seed } = match.info;
  const table = tableOf(view, seed);
  const isBest = useStore(progress, ({ bests }) => bests[table]?.[0]?.match === id);
  const { level, tally } = view;
  return (
    <EndScreen
      match={match}
      title={view.ending === 'out-of-stacks' ? 'Short game complete!' : 'Game over'}
      reason={reason}
      actions={
        <>
          {actions}
          {isEdited(view.setup) && (
            <LinkButton to={EDIT_PATH}>
              <SlidersHorizontal /> Edit
            </LinkButton>
          )}
        </>
      }
    >
      <div className="grid items-center gap-x-4 short:grid-cols-[auto_1fr]">
        <p className="mb-2 text-center">
          <span className="block text-5xl font-extrabold text-accent tabular-nums short:text-3xl">
            {groupDigits(itemAt(view.scores, 0))}
          </span>
          {isBest ? 'points, your best yet' : 'points'}
        </p>
        <Figures
          className={FIGURE_ROW}
          figures={[
            view.setup.short ? ['Best combo', tally.bestCombo] : ['Level', level],
            ['Bursts', tally.bursts],
            ['Longest chain', tally.bestChain],
          ]}
        />
      </div>
      <BestScores table={table} match={id} />
    </EndScreen>
  );
}

function PuzzleEnd({ match, shown: { view }, reason, actions }: Common): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const solvedCount = useStore(progress, ({ puzzlesSolved }) => puzzlesSolved.length);
  const { puzzle } = view.setup;
  const { name, goal } = itemAt(edition.puzzles, puzzle - 1);
  const isSolved = view.ending === 'solved';
  const goOn = (): void =>
    startMatch(game, { setup: { mode: 'puzzle', puzzle: puzzle + 1 } }, { replace: true });
  return (
    <EndScreen
      match={match}
      title={isSolved ? 'Solved!' : 'Not this time'}
      reason={isSolved ? `Puzzle ${puzzle}, ${name}, is done.` : `${reason} Goal: ${goal.text}.`}
      againLabel={isSolved ? undefined : 'Try again'}
      next={isSolved && puzzle < edition.puzzles.length ? { label: 'Next puzzle', go: goOn } : undefined}
      actions={
        <>
          {!isSolved && actions}
          <LinkButton to={PUZZLES_PATH}>
            <MapIcon /> Puzzles
          </LinkButton>
        </>
      }
      hideSeed
    >
      <Outcome
        hasMedal={isSolved}
        figures={[
          ['Bursts', view.tally.bursts],
          ['Longest chain', view.tally.bestChain],
          ['Puzzles solved', `${solvedCount}/${edition.puzzles.length}`],
        ]}
      />
    </EndScreen>
  );
}

function titleFor(winner: Player | undefined): string {
  if (!winner) return 'A draw';
  return winner.name === YOU ? 'You win!' : `${winner.name} wins`;
}

function HotseatEnd({ match, shown: { standing }, reason, actions }: Common): ReactElement {
  const { players } = match.info;
  const winner = players.find((_, seat) => standing.result?.shares?.[seat] === 1);
  return (
    <EndScreen match={match} title={titleFor(winner)} reason={reason} againLabel="Rematch" actions={actions}>
      <Outcome
        hasMedal={winner !== undefined && !winner.bot}
        figures={players.map(({ name }, seat) => [name, itemAt(standing.scores, seat)])}
      />
    </EndScreen>
  );
}

export function End(props: Props): ReactElement {
  const { match, shown, hand } = props;
  const canUndo = hand.offersUndo && match.seats.some((seat) => shown.undoable[seat]);
  const actions = canUndo && (
    <Button onClick={() => void hand.undo()}>
      <Undo2 /> Undo
    </Button>
  );
  const common = { ...props, actions, reason: shown.standing.result?.reason ?? '' };
  const { view } = shown;
  const { mode } = view.setup;
  const level = journeyLevelOf(editionOf(view), view.setup);
  if (level) return <LevelEnd {...common} view={view} level={level} />;
  if (mode === 'hotseat') return <HotseatEnd {...common} />;
  return mode === 'puzzle' ? <PuzzleEnd {...common} /> : <RunEnd {...common} />;
}
