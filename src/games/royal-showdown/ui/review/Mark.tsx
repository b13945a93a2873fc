import { BookOpen, Check, ChevronsRight, Minus, Star } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Verdict } from '../../review/verdicts';
import css from '../styles/index.module.css';

interface Style {
  /** Follows the move, as in "Nf3 is a blunder". */
  readonly phrase: string;
  readonly colour: string;
  readonly symbol: ReactNode;
}

export const VERDICT_STYLES: Readonly<Record<Verdict, Style>> = {
  brilliant: { phrase: 'is brilliant', colour: '#6fe0cf', symbol: '!!' },
  idle: { phrase: 'changes little', colour: '#c4baab', symbol: <Minus strokeWidth={4} /> },
  best: { phrase: 'is best', colour: '#9fdc8a', symbol: <Star fill="currentColor" /> },
  good: { phrase: 'is good', colour: '#c3d6b0', symbol: <Check strokeWidth={4} /> },
  book: { phrase: 'is a book move', colour: '#d9bd93', symbol: <BookOpen strokeWidth={3} /> },
  forced: { phrase: 'is forced', colour: '#c4baab', symbol: <ChevronsRight strokeWidth={3.5} /> },
  inaccuracy: { phrase: 'is an inaccuracy', colour: '#8fc8ff', symbol: '?!' },
  mistake: { phrase: 'is a mistake', colour: '#ffb866', symbol: '?' },
  blunder: { phrase: 'is a blunder', colour: '#ff9488', symbol: '??' },
};

/** A verdict as a small disc, which takes its size from the text around it. */
export function Mark({ verdict }: { verdict: Verdict }): ReactElement {
  const { colour, symbol } = VERDICT_STYLES[verdict];
  return (
    <span aria-hidden data-verdict={verdict} className={css.reviewMark} style={{ background: colour }}>
      {symbol}
    </span>
  );
}
