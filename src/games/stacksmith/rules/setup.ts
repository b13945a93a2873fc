import * as z from 'zod';
import { BLUEPRINT_IDS } from './content/blueprints';
import { DIFFICULTY_IDS } from './content/difficulties';

const BOT_PLANS = ['adaptive', 'well', 'chain', 'heavy', 'heat', 'thin', 'none', 'stall'] as const;

export const setupSchema = z.strictObject({
  /** Two play a relay on one stack. */
  players: z.int().min(1).max(2).default(1),
  /** Two boards against each other, in place of a run. Like `online`, it is left out unless it is true. */
  versus: z.boolean().optional(),
  /** The smiths sit at different screens, so a fight waits until both are ready, and a relay is voted on. */
  online: z.boolean().optional(),
  difficulty: z.enum(DIFFICULTY_IDS).default('journeyman'),
  /** The blueprints that have not been earned, whose shapes and relics are never offered. */
  locked: z.array(z.enum(BLUEPRINT_IDS)).max(BLUEPRINT_IDS.length).default([]),
  /** The first fight is a lesson, on a prepared board. */
  tutorial: z.boolean().default(false),
  /** Read only by bots: how they draft, and their pieces a second. */
  plan: z.enum(BOT_PLANS).default('adaptive'),
  pace: z.number().min(0.25).max(2).default(1),
});

export type Setup = z.infer<typeof setupSchema>;

export function seatsOf({ players, versus, online }: Setup): number {
  return versus || online ? 2 : players;
}

/** In ticks. An `arr` or `softDrop` of 0 is instant. */
export const HANDLING_LIMITS = {
  das: { min: 1, max: 20 },
  arr: { min: 0, max: 6 },
  softDrop: { min: 0, max: 8 },
} as const;

function within({ min, max }: { min: number; max: number }): z.ZodInt {
  return z.int().min(min).max(max);
}

export const handlingSchema = z.strictObject({
  das: within(HANDLING_LIMITS.das),
  arr: within(HANDLING_LIMITS.arr),
  softDrop: within(HANDLING_LIMITS.softDrop),
});

export type Handling = z.infer<typeof handlingSchema>;

export const DEFAULT_HANDLING: Handling = { das: 10, arr: 2, softDrop: 2 };
