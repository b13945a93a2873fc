import * as z from 'zod';
import { BEAKER_IDS } from './content/beakers';

export const setupSchema = z.strictObject({
  beaker: z.enum(BEAKER_IDS).default('beaker'),
  /** The first round is the three-pour lesson. */
  tutorial: z.boolean().default(false),
  /** A run that cannot be lost and uses every pour, from which the targets are derived. */
  rehearsal: z.boolean().default(false),
});

export type Setup = z.infer<typeof setupSchema>;
