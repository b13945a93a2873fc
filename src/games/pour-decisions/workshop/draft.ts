import * as z from 'zod';
import { refuse, type Refusal } from '../../../engine/core/contract';
import { storedValue } from '../../../engine/storage/stored-value';
import { SUBSTANCES } from '../rules/content/materials';
import { REACTION_IDS } from '../rules/content/reactions';
import { TOOL_IDS } from '../rules/content/tools';
import { codeOfPuzzle } from '../rules/puzzle/encode';
import { goalSchema, progressTo } from '../rules/puzzle/goal';
import { PUZZLE_LIMITS } from '../rules/puzzle/puzzle';

/** The choices in "Make a puzzle". They are kept, so that a maker can go back and forth while trying it. */
export const draft = storedValue(
  'pour-decisions:draft',
  z.object({
    title: z.string().default(''),
    vials: z.array(z.enum(SUBSTANCES)).default([]),
    tools: z.array(z.enum(TOOL_IDS)).default([]),
    kind: z.enum(['clear', 'make', 'react', 'score', 'chain', 'kinds', 'setups']).default('clear'),
    material: z.enum(SUBSTANCES).default('oil'),
    reaction: z.enum(REACTION_IDS).default('burn'),
    amount: z.string().default('3'),
  }),
);

export type Draft = typeof draft.defaults;

function goalFields({ kind, material, reaction, amount }: Draft): object {
  const figure = Number(amount.replace(/[\s,]/g, ''));
  if (kind === 'clear') return { kind, material };
  if (kind === 'react') return { kind, reaction };
  return kind === 'make' ? { kind, material, amount: figure } : { kind, amount: figure };
}

/** The code of the puzzle that these choices make of a grid, or what is wrong with them. */
export function codeOfDraft(choices: Draft, grid: string): string | Refusal {
  const { title, vials, tools } = choices;
  const goal = goalSchema.safeParse(goalFields(choices));
  if (vials.length === 0) return refuse('Give the player at least one vial.');
  if (!goal.success) return refuse('The goal needs a whole number that a beaker can reach.');
  if (progressTo(goal.data, grid, []).share === 1)
    return refuse('This beaker meets that goal before any pour.');
  const code = codeOfPuzzle({ title: title.trim(), grid, vials, tools, goal: goal.data });
  return code.length > PUZZLE_LIMITS.code
    ? refuse('This beaker is too finely mixed to fit in a link.')
    : code;
}
