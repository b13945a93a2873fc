import { LoaderCircle, Target } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { MATE, movesToMate } from '../../bots/search/scores';
import { pawnsText } from '../../formats/comments';
import type { Judgement } from '../../review/judgement';
import { moveNumberOf, turnOf } from '../../rules/board';
import type { Ply } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import css from '../styles/index.module.css';
import type { Focus } from './focus';
import { Mark, VERDICT_STYLES } from './Mark';

const LEVEL_BELOW = 10;

/** The leader's score in words, such as "White +1.3" in pawns, or "Black mates". */
function scoreText(score: number): string {
  if (Math.abs(score) === MATE) return score > 0 ? '1–0' : '0–1';
  const mate = movesToMate(score);
  const leader = score > 0 ? 'White' : 'Black';
  if (mate !== null) return `${leader} mates`;
  return Math.abs(score) < LEVEL_BELOW ? 'Level' : `${leader} ${pawnsText(Math.abs(score) / 100)}`;
}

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
          <span className={css.reviewScore} data-colour={score >= 0 ? 'w' : 'b'}>
            {scoreText(score)}
          </span>
        )}
      </p>
      <p className={css.reviewWords}>{children}</p>
    </div>
  );
}

interface MoveProps {
  readonly ply: Ply;
  readonly judgement: Judgement | null;
  readonly isAnswer: boolean;
  readonly hidesAdvice: boolean;
}

/** What the review says of one move. */
export function MoveCommentary({ ply, judgement, isAnswer, hidesAdvice }: MoveProps): ReactElement {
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
  return (
    <Card
      icon={<Mark verdict={verdict} />}
      title={`${numbered(ply)} ${VERDICT_STYLES[verdict].phrase}`}
      score={score}
    >
      {isAnswer && <b className="text-[#9fdc8a]">Solved! </b>}
      {remark} <b className="block text-ink">{hidesAdvice ? 'Can you find a better move?' : advice}</b>
    </Card>
  );
}

interface PuzzleProps {
  readonly focus: Extract<Focus, { kind: 'puzzle' }>;
  /** Such as "1 of 4"; '' for a fault that is not among those to practise. */
  readonly count: string;
}

export function PuzzleCommentary({ focus: { ply, judgement, trial }, count }: PuzzleProps): ReactElement {
  const { miss } = trial;
  return (
    <Card
      icon={<Target aria-hidden className="size-5 shrink-0 text-accent" />}
      title={`Find a better move for ${SIDE_NAMES[judgement.by]}`}
    >
      {count && <b className="text-accent">{count} · </b>}
      {miss
        ? `Not ${miss.ply.san}. ${miss.judgement?.remark}`
        : `The game went ${numbered(ply)}. ${judgement.remark}`}
      {miss && <b className="block text-ink">Try another move.</b>}
    </Card>
  );
}

export function LineCommentary({ ply, advice }: { ply: Ply; advice: string }): ReactElement {
  return (
    <Card icon={<Mark verdict="best" />} title={numbered(ply)}>
      <b className="block text-ink">{advice}</b> This is the engine’s line, and was not played.
    </Card>
  );
}
