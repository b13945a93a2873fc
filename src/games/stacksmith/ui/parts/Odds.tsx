import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { ShapeArt } from '../../art/ShapeArt';
import { SHAPES } from '../../rules/content/shapes';
import type { ShapeId } from '../../rules/content/shapes';
import { shareOf } from '../../rules/well/bag';
import type { Card } from '../../rules/well/well';
import css from '../styles/index.module.css';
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

/** Every shape's share of the bag, now and after a change. Shapes that fare alike stand together. */
export function OddsStrip({ before, after }: Props): ReactElement {
  const groups = new Map<string, ShapeId[]>();
  for (const shape of new Set([...before, ...after].map((card) => card.shape))) {
    const shares = `${shareOf(before, shape)} ${shareOf(after, shape)}`;
    groups.set(shares, [...(groups.get(shares) ?? []), shape]);
  }
  return (
    <ul aria-label="Odds before and after" data-coach="odds" className={`${css.plate} ${css.oddsStrip}`}>
      {Array.from(groups, ([shares, shapes]) => {
        const shape = itemAt(shapes, 0);
        return (
          <li key={shares}>
            <span className="sr-only">{shapes.map((id) => SHAPES[id].name).join(', ')}: </span>
            <span className="flex">
              {shapes.map((id) => (
                <ShapeArt key={id} shape={id} className="h-[1.5em] w-[2.3em]" />
              ))}
            </span>
            <span>
              {before === after ? (
                percent(shareOf(before, shape))
              ) : (
                <OddsChange before={before} after={after} shape={shape} />
              )}
              {shapes.length > 1 && <span className="text-muted"> each</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
