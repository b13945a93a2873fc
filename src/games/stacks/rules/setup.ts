import * as z from 'zod';
import { PUZZLES } from './content/puzzles';
import { BOARD_SIZES } from './grid';
import { JOURNEY_LEVELS } from './journey/level';

export const MODES = ['classic', 'challenge', 'daily', 'puzzle', 'hotseat', 'tutorial', 'journey'] as const;
export type Mode = (typeof MODES)[number];

export const THRESHOLD = { min: 6, max: 15 } as const;
export const START_COLOURS = [2, 3, 4] as const;
export const MIN_TARGET = 50;
export const CHECKPOINT_EVERY = 5;

const level = z.int().min(1).max(9999);

/** The fields that edit mode changes. */
export const editsSchema = z.strictObject({
  cells: z.literal(BOARD_SIZES).default(19),
  /** How long a run must be to burst. */
  threshold: z.int().min(THRESHOLD.min).max(THRESHOLD.max).default(10),
  /** How many colours level 1 has. */
  colours: z.literal(START_COLOURS).default(2),
  /** Changed targets, by level. */
  targets: z.record(z.string().regex(/^[1-9]\d{0,3}$/), z.int().min(MIN_TARGET).max(1_000_000)).default({}),
});

export type Edits = z.infer<typeof editsSchema>;

export const NO_EDITS: Edits = editsSchema.parse({});

export function isEdited({ cells, threshold, colours, targets }: Edits): boolean {
  const isStandard =
    cells === NO_EDITS.cells && threshold === NO_EDITS.threshold && colours === NO_EDITS.colours;
  return !isStandard || Object.keys(targets).length > 0;
}

export const setupSchema = z
  .strictObject({
    mode: z.enum(MODES).default('classic'),
    ...editsSchema.shape,
    startLevel: level
      .refine(
        (start) => start === 1 || start % CHECKPOINT_EVERY === 0,
        'A game starts at level 1 or a fifth level',
      )
      .default(1),
    /** Ends the game on reaching this level, so that a simulation always finishes. */
    stopAt: level.nullable().default(null),
    puzzle: z.int().min(1).max(PUZZLES.length).default(1),
    /** Who places first in a two-player game. */
    opener: z.literal([0, 1]).default(0),
    // These two have no default, so that a state of the first edition gains no field.
    /** The Journey's level; the first, if it is left out. */
    level: z.int().min(1).max(JOURNEY_LEVELS).optional(),
    /** One level that the seed makes, for the best score. */
    short: z.boolean().optional(),
  })
  .overwrite((setup) => (setup.short && setup.mode === 'classic' ? { ...setup, mode: 'journey' } : setup))
  .refine(({ mode, short }) => !short || mode === 'journey', 'The short game has no other mode')
  .refine(
    (setup) => setup.level === undefined || (setup.mode === 'journey' && !setup.short),
    'Only the Journey has a level to choose',
  )
  .refine(
    (setup) => setup.mode === 'classic' || (!isEdited(setup) && setup.startLevel === 1),
    'Only Classic can be edited or started from a later level',
  );

export type Setup = z.infer<typeof setupSchema>;

export function seatsOf({ mode }: Setup): number {
  return mode === 'hotseat' ? 2 : 1;
}

/** Daily is Challenge on a shared seed. */
export function isChallenge({ mode }: Setup): boolean {
  return mode === 'challenge' || mode === 'daily';
}
