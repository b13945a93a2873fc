import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { counted } from '../../../../engine/core/text';
import { codeOf, MATERIALS, SUBSTANCES } from '../content/materials';
import type { MaterialId } from '../content/materials';
import { REACTION_IDS, REACTIONS } from '../content/reactions';
import { MATERIAL_MASK } from '../sand/cell';
import { HEIGHT, unpackGrid, WIDTH } from '../sand/grid';
import { MIN_CELLS } from '../sand/reaction-log';
import { formatNumber } from '../scoring/numbers';
import { setupsOf } from '../scoring/setups';
import type { Entry } from '../state';

const material = z.enum(SUBSTANCES);
const cells = z
  .int()
  .min(1)
  .max(WIDTH * HEIGHT);

export const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('react'), reaction: z.enum(REACTION_IDS) }),
  z.strictObject({ kind: z.literal('make'), material, amount: cells }),
  z.strictObject({ kind: z.literal('clear'), material }),
  z.strictObject({ kind: z.literal('score'), amount: z.int().min(1).max(1e12) }),
  z.strictObject({
    kind: z.literal(['chain', 'kinds', 'setups']),
    amount: z.int().min(1).max(REACTION_IDS.length),
  }),
]);

export type Goal = z.infer<typeof goalSchema>;

export interface GoalProgress {
  /** The figure that the goal is about, such as the cells left. */
  readonly value: number;
  /** From 0 to 1, which it is only when the goal is met. */
  readonly share: number;
}

function cellsIn(grid: string, id: MaterialId): number {
  const code = codeOf(id);
  return unpackGrid(grid).reduce((count, cell) => count + Number((cell & MATERIAL_MASK) === code), 0);
}

function valueOf(goal: Goal, grid: string, pours: readonly Entry[]): number {
  const best = (of: (entry: Entry) => number): number => Math.max(0, ...pours.map(of));
  switch (goal.kind) {
    case 'react':
      return best(({ outcome }) => Number(outcome.reactions.some(({ id }) => id === goal.reaction)));
    case 'make':
    case 'clear':
      return cellsIn(grid, goal.material);
    case 'score':
      return sumBy(pours, ({ tally }) => tally.score);
    case 'chain':
      return best(({ outcome }) => Math.max(0, ...outcome.reactions.map(({ depth }) => depth - 1)));
    case 'kinds':
      return best(({ outcome }) => outcome.reactions.length);
    default:
      return best(({ moment, outcome }) => setupsOf(moment.laid, outcome.used).length);
  }
}

/** How near a goal is, after these pours have left this grid. Fewer cells than can score count as none. */
export function progressTo(goal: Goal, grid: string, pours: readonly Entry[]): GoalProgress {
  const value = valueOf(goal, grid, pours);
  if (goal.kind === 'clear') return { value, share: Math.min(1, MIN_CELLS / (value + 1)) };
  return { value, share: Math.min(1, value / (goal.kind === 'react' ? 1 : goal.amount)) };
}

export function describeGoal(goal: Goal): string {
  switch (goal.kind) {
    case 'react':
      return `Cause ${REACTIONS[goal.reaction].name}`;
    case 'make':
      return `Have ${goal.amount} cells of ${MATERIALS[goal.material].name.toLowerCase()}`;
    case 'clear':
      return `Get rid of the ${MATERIALS[goal.material].name.toLowerCase()}`;
    case 'score':
      return `Score ${formatNumber(goal.amount)}`;
    case 'chain':
      return `Make a chain of ${counted(goal.amount, 'link')}`;
    case 'kinds':
      return `Cause ${counted(goal.amount, 'reaction')} in one pour`;
    default:
      return `Set off ${counted(goal.amount, 'setup')} in one pour`;
  }
}
