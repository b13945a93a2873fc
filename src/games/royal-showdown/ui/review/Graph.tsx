import type { PointerEvent, ReactElement } from 'react';
import type { Judgement } from '../../review/judgement';
import { chancesAt, isFault } from '../../review/verdicts';
import css from '../styles/index.module.css';
import { VERDICT_STYLES } from './Mark';

/** Of the height, kept clear so that a dot at a won position is not cut in half. */
const MARGIN = 11;

interface Props {
  readonly judgements: readonly Judgement[];
  /** In the whole game. */
  readonly plies: number;
  readonly at: number;
  readonly onSeek: (ply: number) => void;
}

function heightOf(score: number): number {
  return 100 - MARGIN - (chancesAt(score) * (100 - 2 * MARGIN)) / 100;
}

/** White's chances after each move. It fills as the review goes on, and a press or a drag goes to that move. */
export function Graph({ judgements, plies, at, onSeek }: Props): ReactElement {
  const across = (ply: number): number => (100 * ply) / plies;
  const scores = [judgements[0]?.scoreBefore ?? 0, ...judgements.map(({ score }) => score)];
  const outline = scores.map((score, ply) => `L${across(ply)} ${heightOf(score)}`).join('');
  const reached = across(judgements.length);

  function seek(event: PointerEvent<HTMLElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onSeek(Math.min(plies, Math.max(0, Math.round(((event.clientX - left) / width) * plies))));
  }

  return (
    <div
      role="img"
      aria-label="Graph of White’s chances after each move"
      className={css.reviewGraph}
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <rect width={reached} height={100} fill="#141210" />
        <path d={`M0 100${outline}V100z`} fill="#e9e1d2" />
        <path d="M0 50H100" stroke="#8b7d6b" strokeDasharray="3 3" vectorEffect="non-scaling-stroke" />
        <path
          d={`M${across(at)} 0V100`}
          stroke="#d39a22"
          strokeWidth={2.5}
          vectorEffect="non-scaling-stroke"
        />
      </svg>
      {judgements.map(
        ({ verdict, score }, index) =>
          isFault(verdict) && (
            <span
              key={index}
              data-fault={verdict}
              className={css.reviewDot}
              style={{
                left: `${across(index + 1)}%`,
                top: `${heightOf(score)}%`,
                background: VERDICT_STYLES[verdict].colour,
              }}
            />
          ),
      )}
    </div>
  );
}
