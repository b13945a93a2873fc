import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Patch, Pile, TILE_HEIGHT } from '../art/Pile';
import type { Spot } from '../art/Pile';
import { STONE, tilesOf } from '../rules/stack';
import type { Stack } from '../rules/stack';
import { preferences } from './preferences';
import { describeStack } from './words';

/** A stack in the player's palette. Its width is set by `className`. */
export function StackIcon({ stack, className }: { stack: Stack; className: string }): ReactElement {
  const palette = useStore(preferences, (current) => current.palette);
  const height = (stack === STONE ? 2 : tilesOf(stack).length) * TILE_HEIGHT + 2;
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
  const palette = useStore(preferences, (current) => current.palette);
  return (
    <svg aria-hidden viewBox="-63 -56 126 96" className={`shrink-0 overflow-visible ${className}`}>
      <Patch spots={spots} palette={palette} />
    </svg>
  );
}
