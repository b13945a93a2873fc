import * as z from 'zod';
import { isRefusal } from '../../../engine/core/contract';
import { BEAKER_IDS } from './content/beakers';
import { STAKES } from './content/stakes';
import { PROOF_PATTERN } from './puzzle/proof';
import { readPuzzle } from './puzzle/puzzle';

export const ALL_UNLOCKS = 99;

const puzzleCode = z.string().superRefine((code, context) => {
  const found = readPuzzle(code);
  if (isRefusal(found)) context.addIssue(found.refused);
});

const fields = z.strictObject({
  beaker: z.enum(BEAKER_IDS).default('beaker'),
  stake: z.int().min(1).max(STAKES.length).default(1),
  /** How many of the unlocks are open. The default, which is more than there are, is all of them. */
  unlocks: z.int().min(0).max(ALL_UNLOCKS).default(ALL_UNLOCKS),
  /** The first round is the three-pour lesson. */
  tutorial: z.boolean().default(false),
  /** A run that cannot be lost and uses every pour, from which the targets are derived. */
  rehearsal: z.boolean().default(false),
  // The rest have no default, as a released run's hash does not include them.
  /** One beaker with fixed vials, catalysts and tools, for the best score. */
  short: z.boolean().optional(),
  /** A solution to the puzzle. It comes first in a link, so that one cut short fails the puzzle's checksum. */
  proof: z.string().regex(PROOF_PATTERN, 'it is damaged, so ask for the link again').optional(),
  puzzle: puzzleCode.optional(),
});

function isPlain({ beaker, stake, tutorial, rehearsal, short }: z.infer<typeof fields>): boolean {
  return beaker === 'beaker' && stake === 1 && !tutorial && !rehearsal && !short;
}

export const setupSchema = fields
  .refine((setup) => !setup.puzzle || isPlain(setup), 'a puzzle goes with no other choice')
  .refine(({ proof, puzzle }) => !proof || puzzle, 'the puzzle is missing, so the link may be cut short');

export type Setup = z.infer<typeof setupSchema>;

/** Whether the game is one beaker with a fixed hand, and not a run. */
export function isSingleBeaker({ short, puzzle }: Setup): boolean {
  return short === true || puzzle !== undefined;
}
