import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { use } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../../../ui/controls/Button';
import { ReplayContext } from '../../../../ui/play/frame/replay-context';
import { nodeOf } from '../../formats/tree';
import type { Ply } from '../../rules/types';
import css from '../styles/index.module.css';
import { MoveField } from './MoveField';
import { MoveList } from './MoveList';
import type { Cursor } from './MoveList';
import { stepsFrom } from './stepping';
import type { Step } from './stepping';

const STEPS = {
  first: { label: 'Start of the game', Icon: ChevronFirst },
  previous: { label: 'Step back', Icon: ChevronLeft },
  next: { label: 'Step forward', Icon: ChevronRight },
  last: { label: 'Latest move', Icon: ChevronLast },
};

export function StepButton({ step, cursor }: { step: Step; cursor: Cursor }): ReactElement | null {
  // A replay's bar has arrows of its own.
  if (use(ReplayContext)) return null;
  const { label, Icon } = STEPS[step];
  const target = stepsFrom(cursor)[step];
  return (
    <IconButton label={label} aria-disabled={target === cursor.at} onClick={() => cursor.goTo(target)}>
      <Icon />
    </IconButton>
  );
}

interface Props {
  readonly cursor: Cursor;
  readonly isRoomy: boolean;
  readonly opening: string;
  /** Suggestions, shown under the moves where there is room. */
  readonly children?: ReactNode;
  /** Left out when no move can be made. */
  readonly onPlay?: (ply: Ply) => void;
  /** Set while the other side is to move. */
  readonly isWaiting?: boolean;
}

/** The move list, with the ways to step through it and to add to it. */
export function ScoreSheet({ cursor, isRoomy, opening, children, onPlay, isWaiting }: Props): ReactElement {
  const { fen } = nodeOf(cursor.tree, cursor.at);
  if (!isRoomy) {
    return (
      <div className={`${css.clubCard} relative flex h-full flex-col overflow-hidden`}>
        <div className="flex min-h-0 grow items-center">
          <StepButton step="previous" cursor={cursor} />
          <MoveList cursor={cursor} className="max-h-full min-w-0 grow" />
          <StepButton step="next" cursor={cursor} />
        </div>
        <div className={css.sheetExtras}>{children}</div>
        {onPlay && (
          <MoveField
            {...{ fen, onPlay, isWaiting }}
            className="absolute inset-x-0.5 bottom-0.5 not-focus:sr-only"
          />
        )}
      </div>
    );
  }
  return (
    <div className={`${css.clubCard} flex h-full flex-col overflow-hidden`}>
      <p className="shrink-0 border-b border-white/8 px-3 py-2 text-sm leading-snug text-muted">{opening}</p>
      <MoveList cursor={cursor} className="min-h-0 grow" />
      {children}
      <div className="flex shrink-0 items-center border-t border-white/8 py-0.5 pr-1 pl-2 not-has-[button,input]:hidden">
        {onPlay && <MoveField {...{ fen, onPlay, isWaiting }} className="mr-1 w-0 grow" />}
        <div className={`flex justify-around ${onPlay ? '' : 'grow'}`}>
          {(['first', 'previous', 'next', 'last'] as const).map((step) => (
            <StepButton key={step} step={step} cursor={cursor} />
          ))}
        </div>
      </div>
    </div>
  );
}
