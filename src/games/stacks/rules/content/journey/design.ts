import type { Deal, LevelDesign, Task } from '../../journey/level';
import type { Obstacle } from '../../obstacles';

// The words that levels are written in.

const tilesOf =
  (colour: number) =>
  (count: number): Task => ({ kind: 'colour', colour, count });

export const red = tilesOf(0);
export const blue = tilesOf(1);
export const yellow = tilesOf(2);
export const green = tilesOf(3);
export const purple = tilesOf(4);
export const orange = tilesOf(5);
export const clear = (obstacle: Obstacle): Task => ({ kind: 'clear', obstacle });
export const bursts = (count: number): Task => ({ kind: 'bursts', count });
export const chain = (count: number): Task => ({ kind: 'chain', count });
export const combo = (count: number): Task => ({ kind: 'combo', count });
export const score = (count: number): Task => ({ kind: 'score', count });
export const blasts = (count: number): Task => ({ kind: 'blasts', count });

type Row = readonly [name: string, board: string, tasks: readonly Task[], changes?: Partial<LevelDesign>];

/** A world's levels, which are dealt alike unless they say otherwise. */
export function world(deal: Deal, rows: readonly Row[]): LevelDesign[] {
  return rows.map(([name, board, tasks, changes]) => ({ ...deal, name, board, tasks, ...changes }));
}
