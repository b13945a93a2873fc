import { itemAt } from '../../../../engine/core/arrays';
import type { CascadeEvent } from '../cascade';
import { countObstacles } from '../obstacles';
import type { Obstacle } from '../obstacles';
import { isColour } from '../stack';
import type { View } from '../state';
import type { LevelDesign, Task } from './level';

export type JourneyTally = NonNullable<View['journey']>;

/** What a task is judged on. */
export type TaskFacts = Pick<View, 'stacks' | 'scores' | 'tally' | 'journey'>;

export interface TaskProgress {
  readonly done: number;
  readonly needed: number;
}

const OBSTACLE_LETTERS: Readonly<Record<Obstacle, RegExp>> = {
  crate: /[cC]/g,
  stone: /#/g,
  gate: /\d/g,
  ice: /i/g,
  lock: /[RBYGPO]/g,
  hidden: /\?/g,
  bomb: /x/g,
};

function neededFor({ board }: LevelDesign, task: Task): number {
  return task.kind === 'clear' ? (board.match(OBSTACLE_LETTERS[task.obstacle])?.length ?? 0) : task.count;
}

function doneOf(task: Task, needed: number, { stacks, scores, tally, journey }: TaskFacts): number {
  switch (task.kind) {
    case 'colour':
      return journey?.tiles[task.colour] ?? 0;
    case 'clear':
      return needed - countObstacles(stacks, task.obstacle);
    case 'bursts':
      return tally.bursts;
    case 'chain':
      return tally.bestChain;
    case 'combo':
      return tally.bestCombo;
    case 'score':
      return itemAt(scores, 0);
    case 'blasts':
      return journey?.blasts ?? 0;
  }
}

export function progressOf(level: LevelDesign, task: Task, facts: TaskFacts): TaskProgress {
  const needed = neededFor(level, task);
  return { needed, done: Math.min(needed, doneOf(task, needed, facts)) };
}

function isDone(level: LevelDesign, task: Task, facts: TaskFacts): boolean {
  const { done, needed } = progressOf(level, task, facts);
  return done === needed;
}

export function unfinishedTasks(level: LevelDesign, facts: TaskFacts): Task[] {
  return level.tasks.filter((task) => !isDone(level, task, facts));
}

export function isFinished(level: LevelDesign, facts: TaskFacts): boolean {
  return level.tasks.every((task) => isDone(level, task, facts));
}

/** The tiles that an event takes off the board. */
export function tilesClearedBy(event: CascadeEvent): string {
  if (event.type === 'burst') return event.colour.repeat(event.count);
  return event.type === 'blast' ? event.hits.map(({ tiles }) => tiles).join('') : '';
}

export function tallied(before: JourneyTally, events: readonly CascadeEvent[]): JourneyTally {
  const tiles = [...before.tiles];
  let { blasts } = before;
  for (const event of events) {
    blasts += Number(event.type === 'blast');
    for (const tile of tilesClearedBy(event))
      if (isColour(tile)) tiles[Number(tile)] = itemAt(tiles, Number(tile)) + 1;
  }
  return { tiles, blasts };
}
