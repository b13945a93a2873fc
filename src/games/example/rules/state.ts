import * as z from 'zod';
import { editionSchema } from '../../../engine/core/editions';
import { streamSchema } from '../../../engine/core/rng';
import { editions } from './editions';

const count = z.int().min(0);

/** Every field has a default, so that `#/example/new` is the ordinary game. */
export const setupSchema = z.strictObject({ tutorial: z.boolean().default(false) });

export const moveSchema = z.enum(['roll', 'bank']);

export const stateSchema = z.strictObject({
  version: editionSchema(editions),
  scores: z.array(count).length(2),
  turn: count.max(1),
  /** What this turn has rolled, and would lose to a 1. */
  atRisk: count,
  lastRoll: count.nullable(),
  /** The only secret: it tells what the die will show. */
  dice: streamSchema,
});

export type State = z.infer<typeof stateSchema>;
export type View = Omit<State, 'dice'>;

export interface Pig {
  setup: z.infer<typeof setupSchema>;
  state: State;
  move: z.infer<typeof moveSchema>;
  event: { readonly type: 'rolled' | 'banked'; readonly points: number };
  view: View;
}
