import type { ReactElement } from 'react';
import { Patch, Pile, TILE_HEIGHT } from '../art/Pile';
import type { Spot } from '../art/Pile';
import { tilesOf } from '../rules/stack';
import type { Stack } from '../rules/stack';
import { usePalette } from './use-palette';
import { describeStack } from './words';

/** A stone, crate or gate is at most this many tiles high. */
const BLOCK_TILES = 3;

/** A stack in the player's palette. Its width is set by `className`. */
export function StackIcon({ stack, className }: { stack: Stack; className: string }): ReactElement {
  const palette = usePalette();
  const height = (tilesOf(stack).length || BLOCK_TILES) * TILE_HEIGHT + (tilesOf(stack) === stack ? 2 : 4);
  return (
    <svg
      role="img"
      aria-label={describeStack(stack)}
      viewBox={`-23 ${-15 - height} 46 ${30 + height}`}
      className={`shrink-0 ${className}`}
    >
      <Pile stack={stack} palette={palette} />
    </svg>
  );
}

/** A few cells side by side, as an illustration. */
export function Vignette({ spots, className }: { spots: readonly Spot[]; className: string }): ReactElement {
  const palette = usePalette();
  return (
    <svg aria-hidden viewBox="-63 -56 126 96" className={`shrink-0 overflow-visible ${className}`}>
      <Patch spots={spots} palette={palette} />
    </svg>
  );
}
