import { LoaderCircle, Target } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { moveNumberOf, turnOf } from '../../rules/board';
import type { Judgement } from '../../review/judgement';
import { isFault } from '../../review/verdicts';
import type { Ply } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { Mark, VERDICT_STYLES } from './Mark';
import { scoreText } from './score-text';

function numbered({ san, fen }: Ply): string {
  return turnOf(fen) === 'b' ? `${moveNumberOf(fen)}. ${san}` : `${moveNumberOf(fen) - 1}… ${san}`;
}

interface CardProps {
  readonly icon: ReactNode;
  readonly title: string;
  readonly score?: number;
  readonly children?: ReactNode;
}

function Card({ icon, title, score, children }: CardProps): ReactElement {
  return (
    <div className="min-w-0 grow">
      <p className="flex items-center gap-1.5 leading-tight font-extrabold">
        {icon}
        <span className="min-w-0 grow">{title}</span>
        {score !== undefined && (
          <span className="review-score" data-colour={score >= 0 ? 'w' : 'b'}>
            {scoreText(score)}
          </span>
        )}
      </p>
      <p className="review-words">{children}</p>
    </div>
  );
}

interface MoveProps {
  readonly ply: Ply;
  readonly judgement: Judgement | null;
  /** An answer to a puzzle is not told what the best move is unless it is good itself. */
  readonly isAnswer: boolean;
}

/** What the review says of one move. */
export function MoveCommentary({ ply, judgement, isAnswer }: MoveProps): ReactElement {
  if (!judgement) {
    return (
      <Card
        icon={<LoaderCircle aria-hidden className="size-5 animate-spin text-muted" />}
        title={numbered(ply)}
      >
        Looking at this move…
      </Card>
    );
  }
  const { verdict, score, remark, advice } = judgement;
  const isWrongAnswer = isAnswer && isFault(verdict);
  return (
    <Card
      icon={<Mark verdict={verdict} />}
      title={`${numbered(ply)} ${VERDICT_STYLES[verdict].phrase}`}
      score={score}
    >
      {isAnswer && !isWrongAnswer && <b className="text-[#9fdc8a]">Solved! </b>}
      {remark}{' '}
      {isWrongAnswer ? (
        <b className="block text-ink">Try another move.</b>
      ) : (
        <b className="block text-ink">{advice}</b>
      )}
    </Card>
  );
}

export function PuzzleCommentary({
  ply,
  judgement: { by, remark },
}: {
  ply: Ply;
  judgement: Judgement;
}): ReactElement {
  return (
    <Card
      icon={<Target aria-hidden className="size-5 shrink-0 text-accent" />}
      title={`Find a better move for ${SIDE_NAMES[by]}`}
    >
      The game went {numbered(ply)}. {remark}
    </Card>
  );
}

export function LineCommentary({ ply }: { ply: Ply }): ReactElement {
  return (
    <Card icon={<Mark verdict="best" />} title={numbered(ply)}>
      This is the engine’s line, and was not played.
    </Card>
  );
}
