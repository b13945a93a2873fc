import { memo } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import { SHAPES } from '../rules/content/shapes';
import type { ShapeId } from '../rules/content/shapes';
import { IngotArt } from './IngotArt';
import { INGOTS, SMITHS } from './ingots';

const BLOCK = 24;

interface Props {
  readonly shape: ShapeId;
  /** The picture is at least this many blocks wide, so that small shapes stay small. */
  readonly span?: number;
  readonly className?: string;
}

/** A shape as it spawns, centred in its element. */
export const ShapeArt = memo(function ShapeArt({ shape, span = 4, className = '' }: Props): ReactElement {
  const { cells, left, bottom, width, height } = itemAt(SHAPES[shape].forms, 0);
  const across = Math.max(span, width);
  const box = [(width - across) / 2, 0, across, height].map((blocks) => blocks * BLOCK);
  return (
    <svg aria-hidden viewBox={box.join(' ')} className={`shrink-0 ${className}`}>
      <IngotArt ingot={INGOTS[shape]} places={cells.map(([x, y]) => [x - left, height - 1 - (y - bottom)])} />
    </svg>
  );
});

export function SmithBadge({ seat, className = '' }: { seat: number; className?: string }): ReactElement {
  const { colour, badge, sign } = itemAt(SMITHS, seat);
  return (
    <svg role="img" aria-label={sign} viewBox="0 0 24 24" className={`shrink-0 ${className}`}>
      <path d={badge} fill={colour} />
    </svg>
  );
}
