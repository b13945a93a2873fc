import { counted, groupDigits } from '../../../../engine/core/text';
import type { Novelty, Task } from '../../rules/journey/level';
import type { TaskProgress } from '../../rules/journey/tasks';
import type { Obstacle } from '../../rules/obstacles';
import type { Stack } from '../../rules/stack';
import { SPECIAL_TEXT, tileName } from '../words';

/** A cell that stands for each special thing in a picture. */
export const SAMPLES: Readonly<Record<Obstacle | 'wild', Stack>> = {
  wild: '1w',
  crate: 'c',
  stone: '#',
  gate: 'ggg',
  ice: '33*',
  lock: '1C',
  hidden: '??',
  bomb: 'x',
};

const CLEARING: Readonly<Record<Obstacle, string>> = {
  crate: 'Break every crate',
  stone: 'Blow up every stone',
  gate: 'Open every gate',
  ice: 'Thaw all the ice',
  lock: 'Open every lock',
  hidden: 'Uncover every grey tile',
  bomb: 'Set off every bomb',
};

export const NOVELTY_TEXT: Readonly<Record<Novelty, string>> = {
  ...SPECIAL_TEXT,
  limit: 'Your stacks are counted now. Chains multiply a burst, so build one.',
  dealtBomb: 'Some stacks now bring their own bomb. Put it where it clears the most.',
  ring: 'After every third stack, the coloured ring carries its stacks one cell on. Then they merge.',
  twoRings: 'The gold ring and the blue one turn opposite ways, after every third stack.',
};

export function describeTask(task: Task): string {
  switch (task.kind) {
    case 'colour':
      return `Burst ${task.count} ${tileName(String(task.colour))}`;
    case 'clear':
      return CLEARING[task.obstacle];
    case 'bursts':
      return `Make ${task.count} bursts`;
    case 'chain':
      return `Chain ${task.count} merges with one stack`;
    case 'combo':
      return `Make ${task.count} bursts with one stack`;
    case 'score':
      return `Score ${groupDigits(task.count)}`;
    case 'blasts':
      return `Set off ${task.count} bombs`;
  }
}

export function describeTasks(tasks: readonly Task[]): string {
  return `${tasks.map(describeTask).join('. ')}.`;
}

/** How far short of a task a lost level fell. */
export function describeShortfall(task: Task, { done, needed }: TaskProgress): string {
  const missing = needed - done;
  switch (task.kind) {
    case 'colour':
      return `${counted(missing, `${tileName(String(task.colour))} tile`)} short.`;
    case 'clear':
      return `${CLEARING[task.obstacle]}: ${missing} left.`;
    case 'bursts':
      return `${counted(missing, 'burst')} short.`;
    case 'score':
      return `${groupDigits(missing)} points short.`;
    case 'blasts':
      return `${counted(missing, 'bomb')} short.`;
    default:
      return `${describeTask(task)}: your best was ${done}.`;
  }
}
