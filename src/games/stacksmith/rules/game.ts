import * as z from 'zod';
import type { CurseId, Harm } from './content/curses';
import type { Lock } from './content/effect';
import type { ShapeId } from './content/shapes';
import type { Cell } from './geometry';
import { KEYS_PATTERN, MAX_KEYS_LENGTH } from './keys';
import { handlingSchema } from './setup';
import type { Setup } from './setup';
import { bagChangeSchema, shapeId } from './state';
import type { Fight, State, Table } from './state';

const index = z.int().min(0);

const decisionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('handling'), handling: handlingSchema }),
  z.strictObject({ type: z.literal('travel'), lane: index }),
  z.strictObject({ type: z.literal('take'), offer: index }),
  /** Passes over a reward or the free reweight, or leaves a forge. */
  z.strictObject({ type: z.literal('skip') }),
  /** An augment names the shape that is to carry it. */
  z.strictObject({ type: z.literal('buy'), ware: index, shape: shapeId.optional() }),
  z.strictObject({ type: z.literal('repair') }),
  z.strictObject({ type: z.literal('retire'), shape: shapeId }),
  z.strictObject({ type: z.literal('reweight'), change: bagChangeSchema }),
]);

export const moveSchema = z.union([z.string().max(MAX_KEYS_LENGTH).regex(KEYS_PATTERN), decisionSchema]);

export type Decision = z.infer<typeof decisionSchema>;
export type Move = z.infer<typeof moveSchema>;

/** One line of a blow's reckoning. */
export interface TallyLine {
  readonly label: string;
  readonly damage: number;
}

export interface Blow {
  readonly tally: readonly TallyLine[];
  readonly damage: number;
  readonly pay: number;
  /** Ticks by which the coming curse is put off. */
  readonly delay: number;
}

export interface LockEvent {
  readonly type: 'locked';
  readonly shape: ShapeId;
  readonly cells: readonly Cell[];
  /** How many rows a hard drop fell; null if the piece locked by itself. */
  readonly dropped: number | null;
  readonly cleared: readonly { readonly y: number; readonly row: string }[];
  readonly lock: Lock;
  readonly blow: Blow;
}

export type GameEvent =
  | LockEvent
  | { readonly type: 'shifted' | 'turned' | 'held' | 'noSocket' | 'vented' | 'staged' | 'incanted' }
  | { readonly type: 'cursed'; readonly curse: CurseId; readonly harm: Harm }
  | { readonly type: 'warded'; readonly curse: CurseId }
  /** Carries the fight as it ended, since the view has moved on. */
  | { readonly type: 'ended'; readonly isWon: boolean; readonly fight: Fight }
  | { readonly type: 'decided'; readonly decision: Decision['type'] };

export interface Stacksmith {
  setup: Setup;
  state: State;
  move: Move;
  event: GameEvent;
  view: Table;
}
