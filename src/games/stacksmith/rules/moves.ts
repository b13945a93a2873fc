import * as z from 'zod';
import { handlingSchema } from './setup';
import { KEYS_PATTERN, MAX_KEYS_LENGTH } from './well/keys';
import { bagChangeSchema, count, shapeId, smithId } from './well/well';

/** What is chosen between fights. An online relay votes on these. */
export const choiceSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('travel'), lane: count }),
  /** A reward, or with 0 a bargain. */
  z.strictObject({ type: z.literal('take'), offer: count }),
  /** Passes over a reward, a bargain or the free reweight, or leaves a forge or the practice room. */
  z.strictObject({ type: z.literal('skip') }),
  /** An augment names the shape that is to carry it. */
  z.strictObject({ type: z.literal('buy'), ware: count, shape: shapeId.optional() }),
  z.strictObject({ type: z.literal('repair') }),
  z.strictObject({ type: z.literal('retire'), shape: shapeId }),
  z.strictObject({ type: z.literal('reweight'), change: bagChangeSchema }),
]);

const decisionSchema = z.discriminatedUnion('type', [
  ...choiceSchema.options,
  z.strictObject({ type: z.literal('handling'), handling: handlingSchema }),
  /** Who a seat plays as, until the first fight of an online relay has begun. */
  z.strictObject({ type: z.literal('smith'), smith: smithId }),
  /** The rest are for online play. Not being ready pauses the fight. */
  z.strictObject({ type: z.literal('ready'), isReady: z.boolean() }),
  /** Leaves a choice to the partner. */
  z.strictObject({ type: z.literal('defer') }),
  /** Stops waiting for the other smith: a relay goes on without them, and a versus match is won. */
  z.strictObject({ type: z.literal('alone') }),
  /** The same for the other smith, at once. */
  z.strictObject({ type: z.literal('leave') }),
]);

export const moveSchema = z.union([z.string().max(MAX_KEYS_LENGTH).regex(KEYS_PATTERN), decisionSchema]);

export type Choice = z.infer<typeof choiceSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type Move = z.infer<typeof moveSchema>;
