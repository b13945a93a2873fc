import { ArrowDownUp, FileOutput, Lightbulb, ListOrdered, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Colour, State } from '../../rules/types';
import css from '../styles/index.module.css';
import { Tool, Toolbar } from '../table/Tool';
import type { Commands } from './commands';
import { DrawAndResign } from './DrawAndResign';
import type { Hint } from './use-hint';

interface Props {
  readonly view: State;
  readonly commands: Commands;
  /** The sides played from this screen. */
  readonly sides: readonly Colour[];
  /** Whether draws and resignations are dealt with here, and not at each player's own end. */
  readonly hasParley: boolean;
  /** Whether the score sheet is in sight, so that its button can go straight to the export. */
  readonly showsSheet: boolean;
  /** Against someone at another screen, who has to agree to an undo. */
  readonly isOnline: boolean;
  /** Left out where the engine may not help. */
  readonly hint?: Hint;
  /** The end screen, which leaves a button here when it is put aside. */
  readonly result: ReactNode;
  readonly onRematch: () => void;
  readonly onFlip: () => void;
  readonly onOpenSheet: () => void;
}

export function MatchControls(props: Props): ReactElement {
  const {
    view,
    commands,
    sides,
    hasParley,
    showsSheet,
    isOnline,
    hint,
    result,
    onFlip,
    onOpenSheet,
    onRematch,
  } = props;
  const isPlaying = sides.length > 0;

  const takebacks = view.takebacks && isPlaying && (
    <>
      <Tool Icon={Undo2} aria-disabled={!commands.canUndo} onClick={commands.undo}>
        {isOnline ? 'Take back' : 'Undo'}
      </Tool>
      {!view.ending && sides.length > 1 && (
        <Tool Icon={Redo2} aria-disabled={!commands.canRedo} onClick={commands.redo}>
          Redo
        </Tool>
      )}
    </>
  );
  const aids = (
    <>
      {takebacks}
      {hint && (
        <Tool
          Icon={Lightbulb}
          className="basis-12 whitespace-nowrap"
          aria-disabled={!hint.isAvailable}
          onClick={hint.ask}
        >
          {hint.label}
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

  if (isPlaying && hasParley && !view.ending) {
    return <DrawAndResign view={view} commands={commands} sides={sides} before={aids} after={viewing} />;
  }
  return (
    <Toolbar>
      {aids}
      <div className={css.resultTool}>{result}</div>
      {isPlaying && view.ending && (
        <Tool look="primary" Icon={RotateCcw} onClick={onRematch}>
          Rematch
        </Tool>
      )}
      {viewing}
    </Toolbar>
  );
}
