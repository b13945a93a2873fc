import { keysOf } from '../../../engine/core/arrays';
import { BOMB, CRATE, GATE, HIDDEN, isFrozen, lockOf, STONE, tilesOf, topOf, withoutTop } from './stack';
import type { Stack } from './stack';

/** Whether a cell holds each kind of obstacle. */
export const OBSTACLES = {
  crate: (stack: Stack): boolean => topOf(stack) === CRATE,
  stone: (stack: Stack): boolean => stack === STONE,
  gate: (stack: Stack): boolean => topOf(stack) === GATE,
  ice: isFrozen,
  lock: (stack: Stack): boolean => lockOf(stack) !== null,
  hidden: (stack: Stack): boolean => stack.includes(HIDDEN),
  bomb: (stack: Stack): boolean => stack.startsWith(BOMB),
};

export type Obstacle = keyof typeof OBSTACLES;

export function obstacleOn(stack: Stack): Obstacle | null {
  return keysOf(OBSTACLES).find((obstacle) => OBSTACLES[obstacle](stack)) ?? null;
}

export function countObstacles(stacks: readonly Stack[], obstacle: Obstacle): number {
  return stacks.filter(OBSTACLES[obstacle]).length;
}

/** What a cell holds after a burst of this colour. Ice is left to the cascade, as it has an event of its own. */
export function afterBurst(stack: Stack, colour: string, isBeside: boolean): Stack {
  const top = topOf(stack);
  const isWorn = top === GATE || (top === CRATE && isBeside) || lockOf(stack) === colour;
  return isWorn ? withoutTop(stack, 1) : stack;
}

/** What a cell holds after a bomb beside it. Another bomb is uncovered, and gates and locks hold. */
export function afterBlast(stack: Stack): Stack {
  if (OBSTACLES.crate(stack) || OBSTACLES.stone(stack)) return '';
  if (isFrozen(stack)) return tilesOf(stack);
  if (tilesOf(stack) !== stack) return stack;
  return OBSTACLES.bomb(stack) ? BOMB : '';
}
