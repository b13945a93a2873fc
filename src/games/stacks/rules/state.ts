import * as z from 'zod';
import { editionSchema } from '../../../engine/core/editions';
import { streamSchema } from '../../../engine/core/rng';
import type { CascadeEvent } from './cascade';
import { TRAY_SIZE } from './deal';
import { editions } from './editions';
import { BOARD_SIZES } from './grid';
import { seatsOf, setupSchema } from './setup';
import type { Setup } from './setup';
import { COLOURS } from './stack';
import type { Stack } from './stack';

export const POWER_UPS = ['hammer', 'swap', 'redeal'] as const;
export type PowerUp = (typeof POWER_UPS)[number];

const count = z.int().min(0);
const dealtStack = z.string().regex(/^x?[0-5w?]+$/);

export const stateSchema = z
  .strictObject({
    version: editionSchema(editions),
    setup: setupSchema,
    stacks: z.array(z.string().regex(/^(x?[0-5w?]+[*A-F]?|c+|g+|#|-|)$/)).readonly(),
    placedAt: z.array(count).readonly(),
    /** For each seat, three slots; null where the stack has been placed. */
    trays: z.array(z.array(dealtStack.nullable()).length(TRAY_SIZE).readonly()).readonly(),
    /** The rest of a fixed deal. */
    upcoming: z.array(dealtStack).readonly(),
    scores: z.array(count).readonly(),
    level: z.int().min(1),
    levelScore: count,
    /** Placements and power-ups. */
    moves: count,
    /** The value of `moves` when this level began, and when the level of the last move began. */
    levelStart: count,
    lastMoveLevelStart: count,
    powerUps: z.record(z.enum(POWER_UPS), count),
    tally: z.strictObject({
      placements: count,
      bursts: count,
      bestChain: count,
      bestCombo: count,
      earned: count,
    }),
    /** In the Journey: the tiles of each colour that have been cleared, and the bombs that have gone off. */
    journey: z.strictObject({ tiles: z.array(count).length(COLOURS).readonly(), blasts: count }).optional(),
    ending: z.enum(['full', 'solved', 'out-of-stacks', 'out-of-turns', 'stopped']).nullable(),
    /** The only secret: a stream of deals for each seat, and one for obstacles and hidden tiles. */
    streams: z.strictObject({ deals: z.array(streamSchema).readonly(), boards: streamSchema }),
  })
  .refine(({ stacks, placedAt }) => {
    return BOARD_SIZES.some((cells) => stacks.length === cells && placedAt.length === cells);
  }, 'The board has the wrong number of cells')
  .refine(({ setup, trays, scores, streams }) => {
    return [trays, scores, streams.deals].every(({ length }) => length === seatsOf(setup));
  }, 'The number of players does not fit the mode');

export type State = Readonly<z.infer<typeof stateSchema>>;
export type View = Omit<State, 'streams'>;
export type Tray = State['trays'][number];
export type Ending = NonNullable<State['ending']>;

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), slot: count.max(TRAY_SIZE - 1), cell: count }),
  z.strictObject({ type: z.literal('hammer'), cell: count }),
  z.strictObject({ type: z.literal('swap'), from: count, cell: count }),
  z.strictObject({ type: z.literal('redeal') }),
]);

export type Move = z.infer<typeof moveSchema>;

export type Event =
  | { readonly type: 'move'; readonly seat: number; readonly move: Move }
  | CascadeEvent
  | { readonly type: 'reveal'; readonly cell: number; readonly stack: Stack }
  | { readonly type: 'earn'; readonly powerUp: PowerUp }
  | { readonly type: 'level'; readonly level: number; readonly stacks: readonly Stack[] }
  | { readonly type: 'deal'; readonly seat: number; readonly tray: Tray };

export interface Stacks {
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  view: View;
}
