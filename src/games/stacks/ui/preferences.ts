import * as z from 'zod';
import { storedValue } from '../../../engine/storage/stored-value';
import { STANDARD_PALETTE } from '../art/palette';
import { editsSchema, NO_EDITS } from '../rules/setup';
import { COLOURS } from '../rules/stack';

export const SLIDE_MS = { min: 100, max: 500 } as const;

export const preferences = storedValue(
  'stacks:preferences',
  z.object({
    palette: z
      .array(z.string().regex(/^#[\dA-F]{6}$/))
      .length(COLOURS)
      .readonly()
      .default(STANDARD_PALETTE),
    /** How long one tile takes to cross to its neighbour. */
    slideMs: z.number().min(SLIDE_MS.min).max(SLIDE_MS.max).default(200),
    /** The rules last chosen in edit mode. */
    edits: editsSchema.default(NO_EDITS),
  }),
);
