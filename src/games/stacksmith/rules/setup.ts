import * as z from 'zod';
import { BLUEPRINT_IDS } from './content/blueprints';
import { DIFFICULTY_IDS } from './content/difficulties';
import { SHAPE_IDS } from './content/shapes';
import { SMITH_IDS } from './content/smiths';
import { TIERS } from './content/tiers';

const BOT_PLANS = [
  'adaptive',
  'well',
  'chain',
  'heavy',
  'heat',
  'spin',
  'thin',
  'none',
  'stall',
  'blind',
] as const;
export const DRILL_IDS = ['sprint', 'blitz', 'practice'] as const;
export type DrillId = (typeof DRILL_IDS)[number];
export const MAX_PRACTICE_BAG = 36;

const fields = z.strictObject({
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

  // The rest have no default, as a released run's hash does not include them.
  /** Who is played, and in a relay who the second seat plays. Left out, it is the founder. */
  smith: z.enum(SMITH_IDS).optional(),
  partner: z.enum(SMITH_IDS).optional(),
  tier: z.int().min(0).max(TIERS.length).optional(),
  /** A two-minute fight from the seed, for the most damage. */
  short: z.boolean().optional(),
  /** Quick play, with no enemy. */
  mode: z.enum(DRILL_IDS).optional(),
  /** For practice: each shape as often as the bag deals it, and whether pieces fall by themselves. */
  bag: z.array(z.enum(SHAPE_IDS)).min(1).max(MAX_PRACTICE_BAG).optional(),
  gravity: z.boolean().optional(),
});

export const setupSchema = fields
  .refine(
    ({ short, mode, ...others }) =>
      !(short || mode) || (!(short && mode) && !others.tutorial && seatsOf(others) === 1),
    'quick play and the short game are each for one player, on their own',
  )
  .refine(
    ({ mode, bag, gravity }) => mode === 'practice' || (bag === undefined && gravity === undefined),
    'bag and gravity go with mode=practice',
  );

export type Setup = z.infer<typeof fields>;

export function seatsOf({ players, versus, online }: Pick<Setup, 'players' | 'versus' | 'online'>): number {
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
