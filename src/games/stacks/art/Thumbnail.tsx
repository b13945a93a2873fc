import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import { gridOf } from '../rules/grid';
import { GAP, tilesOf } from '../rules/stack';
import type { Stack } from '../rules/stack';
import { usePalette } from '../ui/use-palette';
import { COLUMN_WIDTH, HALF_ROW_HEIGHT, Patch } from './Pile';
import type { Spot } from './Pile';

const TILES_SHOWN = 4;

/** A whole board as flat art, with its stacks cut short so that none hides another. */
export function Thumbnail({ stacks }: { stacks: readonly Stack[] }): ReactElement {
  const palette = usePalette();
  const { hexes } = gridOf(stacks.length);
  const spots = hexes
    .map(({ q, r }, cell): Spot => {
      const stack = itemAt(stacks, cell);
      return [
        q,
        2 * r + q,
        tilesOf(stack) === '' ? stack : stack.slice(tilesOf(stack).length - stack.length - TILES_SHOWN),
      ];
    })
    .filter(([, , stack]) => stack !== GAP);
  const rows = spots.map(([, halfRow]) => halfRow);
  const middle = ((Math.min(...rows) + Math.max(...rows)) / 2) * HALF_ROW_HEIGHT;
  const width = (2 * Math.max(...hexes.map(({ q }) => q)) + 1.6) * COLUMN_WIDTH;
  return (
    <svg
      aria-hidden
      viewBox={`${-width / 2} ${middle - width * 0.48} ${width} ${width * 0.88}`}
      className="h-auto w-full"
    >
      <Patch spots={spots} palette={palette} />
    </svg>
  );
}
