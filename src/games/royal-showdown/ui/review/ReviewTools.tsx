import {
  ArrowDownUp,
  Eye,
  FileOutput,
  Lightbulb,
  ListOrdered,
  Redo2,
  SkipForward,
  Star,
  Swords,
  Target,
  Undo2,
  X,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { isFault } from '../../review/verdicts';
import { Tool, Toolbar } from '../table/Tool';
import type { Focus } from './focus';

export interface ReviewActions {
  /** Each is left out when there is no such fault. */
  readonly nextFault?: () => void;
  readonly nextPuzzle?: () => void;
  readonly tryAgain: () => void;
  readonly hint: () => void;
  readonly showBest: () => void;
  readonly takeBack: () => void;
  readonly backToGame: () => void;
  /** Left out once the game on the board is over. */
  readonly playOn?: () => void;
  readonly flip: () => void;
  readonly openSheet: () => void;
}

interface Props {
  readonly focus: Focus;
  readonly actions: ReviewActions;
  /** Whether the moves are in sight, so that their button can go straight to the export. */
  readonly showsSheet: boolean;
}

function PuzzleTools({ focus, actions }: Props): ReactElement {
  const isSolved = focus.kind === 'answer' && focus.judgement !== null;
  return (
    <>
      <Tool Icon={X} onClick={actions.backToGame}>
        Back to game
      </Tool>
      {!isSolved && (
        <Tool Icon={Lightbulb} onClick={actions.hint}>
          Hint
        </Tool>
      )}
      {isSolved ? (
        <PlayOn actions={actions} />
      ) : (
        <Tool Icon={Eye} onClick={actions.showBest}>
          Show answer
        </Tool>
      )}
      {actions.nextPuzzle && (
        <Tool look={isSolved ? 'primary' : 'quiet'} Icon={SkipForward} onClick={actions.nextPuzzle}>
          {isSolved ? 'Next mistake' : 'Skip'}
        </Tool>
      )}
    </>
  );
}

function PlayOn({ actions: { playOn } }: Pick<Props, 'actions'>): ReactElement | null {
  if (!playOn) return null;
  return (
    <Tool Icon={Swords} onClick={playOn}>
      Play from here
    </Tool>
  );
}

function DetourTools({ focus, actions }: Props): ReactElement {
  return (
    <>
      <Tool look="primary" Icon={Redo2} onClick={actions.backToGame}>
        Back to game
      </Tool>
      {focus.kind === 'tried' && (
        <Tool Icon={Undo2} onClick={actions.takeBack}>
          Undo
        </Tool>
      )}
      <PlayOn actions={actions} />
      <Tool Icon={ArrowDownUp} onClick={actions.flip}>
        Flip
      </Tool>
    </>
  );
}

function GameTools({ focus, actions, showsSheet }: Props): ReactElement {
  const isAtFault = focus.kind === 'played' && focus.judgement && isFault(focus.judgement.verdict);
  const { nextFault, nextPuzzle } = actions;
  return (
    <>
      <Tool
        look={nextFault && !isAtFault ? 'primary' : 'quiet'}
        Icon={SkipForward}
        brief={isAtFault ? 'Next' : undefined}
        aria-disabled={!nextFault}
        onClick={nextFault}
      >
        {focus.kind === 'start' ? 'First mistake' : 'Next mistake'}
      </Tool>
      {isAtFault && (
        <>
          <Tool look="primary" Icon={Target} onClick={actions.tryAgain}>
            Try again
          </Tool>
          <Tool Icon={Star} onClick={actions.showBest}>
            Best move
          </Tool>
        </>
      )}
      {focus.kind === 'start' && (
        <Tool Icon={Target} brief="Practise" aria-disabled={!nextPuzzle} onClick={nextPuzzle}>
          Practise mistakes
        </Tool>
      )}
      {focus.kind !== 'start' && !isAtFault && <PlayOn actions={actions} />}
      <Tool Icon={ArrowDownUp} onClick={actions.flip}>
        Flip
      </Tool>
      <Tool Icon={showsSheet ? FileOutput : ListOrdered} onClick={actions.openSheet}>
        {showsSheet ? 'Export' : 'Moves'}
      </Tool>
    </>
  );
}

const TOOLS = {
  start: GameTools,
  played: GameTools,
  line: DetourTools,
  tried: DetourTools,
  puzzle: PuzzleTools,
  answer: PuzzleTools,
};

export function ReviewTools(props: Props): ReactElement {
  const Tools = TOOLS[props.focus.kind];
  return (
    <Toolbar>
      <Tools {...props} />
    </Toolbar>
  );
}
