import { ArrowDownUp, FileOutput, ListOrdered, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { sideToMove } from '../../rules/state';
import type { Colour, State } from '../../rules/types';
import { Tool, Toolbar } from '../table/Tool';
import type { Commands } from './commands';
import { Parley } from './Parley';

interface Props {
  readonly view: State;
  readonly commands: Commands;
  /** The sides played from this screen. */
  readonly sides: readonly Colour[];
  /** Whether draws and resignations are dealt with here, and not at each player's own end. */
  readonly hasParley: boolean;
  /** Whether the score sheet is in sight, so that its button can go straight to the export. */
  readonly showsSheet: boolean;
  /** The end screen, which leaves a button here when it is put aside. */
  readonly result: ReactNode;
  readonly onFlip: () => void;
  readonly onOpenSheet: () => void;
}

export function MatchControls(props: Props): ReactElement {
  const { view, commands, sides, hasParley, showsSheet, result, onFlip, onOpenSheet } = props;
  const turn = sideToMove(view);
  const actor = sides.includes(turn) ? turn : sides[0];

  const takebacks = view.takebacks && actor && (
    <>
      <Tool Icon={Undo2} aria-disabled={!commands.canUndo} onClick={commands.undo}>
        Undo
      </Tool>
      {!view.ending && (
        <Tool Icon={Redo2} aria-disabled={!commands.canRedo} onClick={commands.redo}>
          Redo
        </Tool>
      )}
    </>
  );
  const viewing = (
    <>
      <Tool Icon={ArrowDownUp} onClick={onFlip}>
        Flip
      </Tool>
      <Tool Icon={showsSheet ? FileOutput : ListOrdered} onClick={onOpenSheet}>
        {showsSheet ? 'Export' : 'Moves'}
      </Tool>
    </>
  );

  if (actor && hasParley && !view.ending) {
    return (
      <Parley
        view={view}
        commands={commands}
        colour={actor}
        answersFor={sides}
        before={takebacks}
        after={viewing}
      />
    );
  }
  return (
    <Toolbar>
      {takebacks}
      <div className="px-1 *:static *:translate-none empty:hidden">{result}</div>
      {viewing}
    </Toolbar>
  );
}
