import { RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../../ui/controls/Button';
import type { BoardMove, Colour } from '../../rules/types';
import css from '../styles/index.module.css';
import { MoveField } from '../table/MoveField';
import { MoveList } from '../table/MoveList';
import type { Cursor } from '../table/MoveList';
import { StepButton } from '../table/ScoreSheet';
import { LineCommentary, MoveCommentary, PuzzleCommentary } from './Commentary';
import { hidesAdvice } from './focus';
import type { Focus } from './focus';
import { Graph } from './Graph';
import type { ReviewProgress } from './use-review';

interface Props {
  readonly cursor: Cursor;
  readonly listCursor: Cursor;
  readonly focus: Focus;
  readonly progress: ReviewProgress;
  readonly plies: number;
  /** The move of the game that the board is at, or has branched from. */
  readonly place: number;
  readonly side: Colour | undefined;
  /** Which of the mistakes to practise this is. */
  readonly count: string;
  readonly report: ReactNode;
  readonly isRoomy: boolean;
  readonly onPlay: (move: BoardMove) => void;
}

function Progress({ progress, plies }: Pick<Props, 'progress' | 'plies'>): ReactElement | null {
  const { judgements, isDone, failure, retry } = progress;
  if (isDone) return null;
  if (failure) {
    return (
      <div
        role="alert"
        className="absolute inset-0 flex items-center justify-around gap-2 bg-page px-2 text-sm text-danger"
      >
        {failure}
        <Button onClick={retry}>
          <RotateCcw /> Retry
        </Button>
      </div>
    );
  }
  const percent = Math.floor((100 * judgements.length) / plies);
  return (
    <p
      role="progressbar"
      aria-label="Reviewing the game"
      aria-valuenow={percent}
      className={css.reviewProgress}
    >
      Reviewing: {percent}%
    </p>
  );
}

function commentaryOn({ focus, report, side, count }: Props): ReactNode {
  switch (focus.kind) {
    case 'start':
      return report;
    case 'line':
      return <LineCommentary ply={focus.ply} advice={focus.advice} />;
    case 'puzzle':
      return <PuzzleCommentary focus={focus} count={count} />;
    default:
      return (
        <MoveCommentary
          ply={focus.ply}
          judgement={focus.judgement}
          isAnswer={focus.kind === 'answer'}
          hidesAdvice={hidesAdvice(focus, side)}
        />
      );
  }
}

/** The graph, the words about the move on the board and, where there is room, the moves. */
export function ReviewPanel(props: Props): ReactElement {
  const { cursor, listCursor, focus, progress, plies, place, isRoomy, onPlay } = props;
  // The list would give the answer away.
  const isPuzzling = focus.kind === 'puzzle' || focus.kind === 'answer';
  const graph = (
    <div className="relative min-w-0 grow self-stretch">
      <Graph judgements={progress.judgements} plies={plies} at={place} onSeek={cursor.goTo} />
      <Progress progress={progress} plies={plies} />
    </div>
  );
  const commentary = (
    <div
      role="status"
      tabIndex={-1}
      aria-live={progress.isDone ? 'polite' : 'off'}
      className={css.reviewCommentary}
    >
      {commentaryOn(props)}
    </div>
  );

  if (!isRoomy) {
    return (
      <div className={`${css.clubCard} ${css.reviewPanel}`}>
        {commentary}
        <div className={css.reviewSteps}>
          <StepButton step="previous" cursor={cursor} />
          {graph}
          <StepButton step="next" cursor={cursor} />
        </div>
        <MoveField
          fen={focus.fen}
          onPlay={onPlay}
          className="absolute inset-x-0.5 bottom-0.5 not-focus:sr-only"
        />
      </div>
    );
  }
  return (
    <div className={`${css.clubCard} ${css.reviewPanel}`} data-roomy>
      <div className="flex h-[17%] max-h-36 shrink-0 px-2.5 pt-2.5">{graph}</div>
      {commentary}
      {isPuzzling ? (
        <p className="m-auto px-6 text-center text-sm text-muted">The moves are hidden while you practise.</p>
      ) : (
        <MoveList cursor={listCursor} className="min-h-0 grow" />
      )}
      <div className="flex shrink-0 items-center border-t border-white/8 py-0.5 pr-1 pl-2">
        <MoveField fen={focus.fen} onPlay={onPlay} className="mr-1 w-0 grow" />
        {(['first', 'previous', 'next', 'last'] as const).map((step) => (
          <StepButton key={step} step={step} cursor={cursor} />
        ))}
      </div>
    </div>
  );
}
