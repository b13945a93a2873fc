import * as z from 'zod';
import { BEAKER_IDS } from './content/beakers';
import { STAKES } from './content/stakes';

export const ALL_UNLOCKS = 99;

export const setupSchema = z.strictObject({
  beaker: z.enum(BEAKER_IDS).default('beaker'),
  stake: z.int().min(1).max(STAKES.length).default(1),
  /** How many of the unlocks are open. The default, which is more than there are, is all of them. */
  unlocks: z.int().min(0).max(ALL_UNLOCKS).default(ALL_UNLOCKS),
  /** The first round is the three-pour lesson. */
  tutorial: z.boolean().default(false),
  /** A run that cannot be lost and uses every pour, from which the targets are derived. */
  rehearsal: z.boolean().default(false),
});

export type Setup = z.infer<typeof setupSchema>;
