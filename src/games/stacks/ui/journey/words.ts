import { groupDigits } from '../../../../engine/core/text';
import type { LevelDesign, Novelty, Task } from '../../rules/journey/level';
import type { Obstacle } from '../../rules/obstacles';
import type { Stack } from '../../rules/stack';
import { SPECIAL_TEXT, tileName } from '../words';

/** A cell that stands for each obstacle in a picture. */
export const SAMPLES: Readonly<Record<Obstacle, Stack>> = {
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
  ring: 'The gold ring turns one step whenever the tray runs out. Merges follow.',
  twoRings: 'Two rings turn opposite ways whenever the tray runs out.',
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

export function describeTasks({ tasks }: LevelDesign): string {
  return `${tasks.map(describeTask).join('. ')}.`;
}
