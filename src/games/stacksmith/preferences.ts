import * as z from 'zod';
import { storedValue } from '../../engine/storage/stored-value';
import { DIFFICULTY_IDS } from './rules/content/difficulties';
import { SHAPE_IDS, STARTING_SHAPES } from './rules/content/shapes';
import { SMITH_IDS } from './rules/content/smiths';
import { DEFAULT_HANDLING, handlingSchema } from './rules/setup';

export const preferences = storedValue(
  'stacksmith:preferences',
  z.object({
    handling: handlingSchema.default(DEFAULT_HANDLING),
    /** For the second of two seats at one screen. */
    partnerHandling: handlingSchema.default(DEFAULT_HANDLING),
    touchButtons: z.boolean().default(false),
    /** How many cells a finger travels to move a piece by one. */
    dragStep: z.number().min(0.6).max(2).default(1),
    /** Null until one is chosen. */
    difficulty: z.enum(DIFFICULTY_IDS).nullable().default(null),
    smith: z.enum(SMITH_IDS).default('founder'),
    partner: z.enum(SMITH_IDS).default('founder'),
    tier: z.int().min(0).default(0),
    practiceBag: z.array(z.enum(SHAPE_IDS)).default([...STARTING_SHAPES]),
    practiceGravity: z.boolean().default(true),
    /** The pace of the last rival chosen for versus; null for a friend. */
    rivalPace: z.number().nullable().default(0.35),
    names: z.tuple([z.string(), z.string()]).default(['', '']),
  }),
);
