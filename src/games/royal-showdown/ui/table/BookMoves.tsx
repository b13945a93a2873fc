import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { useBook } from '../../openings/use-book';
import { tryMove } from '../../rules/referee';
import type { Ply } from '../../rules/types';

const MAX_SUGGESTIONS = 5;

interface Props {
  readonly fen: string;
  readonly onPlay: (ply: Ply) => void;
  /** The move under the pointer or the focus, to be shown on the board. */
  readonly onPoint: (ply: Ply | null) => void;
}

/** The moves that the opening book goes on with; nothing once the game has left it. */
export function BookMoves({ fen, onPlay, onPoint }: Props): ReactElement | null {
  const book = useBook();
  const plies = (book?.movesAt(fen) ?? [])
    .slice(0, MAX_SUGGESTIONS)
    .flatMap((san) => tryMove(fen, san) ?? []);
  if (plies.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Book moves"
      className="flex shrink-0 items-center gap-1 px-2 pointer-fine:py-1"
    >
      <span className="mr-1 flex shrink-0 items-center gap-1.5 text-sm text-muted">
        <BookOpen aria-hidden className="size-4" /> Book
      </span>
      {plies.map((ply, index) => (
        <Button
          key={index}
          title={book?.openingOf([ply.fen])?.name}
          className="min-h-10 max-w-20 min-w-10 flex-1 px-0 text-sm pointer-coarse:border-y-3 pointer-coarse:border-transparent pointer-coarse:bg-clip-padding pointer-fine:min-h-8"
          onClick={() => onPlay(ply)}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint(ply)}
          onPointerLeave={() => onPoint(null)}
          onFocus={() => onPoint(ply)}
          onBlur={() => onPoint(null)}
        >
          {ply.san}
        </Button>
      ))}
    </div>
  );
}
