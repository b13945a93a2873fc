import type { ReactElement } from 'react';
import { ShapeArt } from '../../art/ShapeArt';
import { shareOf } from '../../rules/bag';
import { SHAPES } from '../../rules/content/shapes';
import type { ShapeId } from '../../rules/content/shapes';
import type { Card } from '../../rules/state';
import { percent } from '../words';

interface Props {
  readonly before: readonly Card[];
  readonly after: readonly Card[];
}

export function OddsChange({ before, after, shape }: Props & { shape: ShapeId }): ReactElement {
  return (
    <span className="tabular-nums">
      <span className="text-muted">{percent(shareOf(before, shape))} → </span>
      <span className="text-accent">{percent(shareOf(after, shape))}</span>
    </span>
  );
}

/** Every shape's share of the bag, now and after a change. */
export function OddsStrip({ before, after }: Props): ReactElement {
  const shapes = [...new Set([...before, ...after].map(({ shape }) => shape))];
  return (
    <ul aria-label="Odds before and after" data-coach="odds" className="plate odds-strip">
      <li aria-hidden className="text-muted">
        <span className="h-[1.6em]" />
        <span>Now</span>
        <span>After</span>
      </li>
      {shapes.map((shape) => {
        const [now, then] = [shareOf(before, shape), shareOf(after, shape)];
        return (
          <li key={shape}>
            <span className="sr-only">{SHAPES[shape].name}</span>
            <ShapeArt shape={shape} className="h-[1.6em] w-[2.8em]" />
            <span className="text-muted">{percent(now)}</span>
            <span className={then > now ? 'font-extrabold text-accent underline' : ''}>
              {before === after ? '–' : percent(then)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
