import * as z from 'zod';
import { editionSchema } from '../../../../engine/core/editions';
import { streamSchema } from '../../../../engine/core/rng';
import { SIGIL_IDS } from '../content/sigils';
import { editions } from '../editions';
import { statsSchema } from '../run/stats';
import { handlingSchema, setupSchema } from '../setup';
import { WIDTH } from '../well/board';
import {
  count,
  curseId,
  incantationSchema,
  loadoutSchema,
  offerSchema,
  seatSchema,
  wellSchema,
} from '../well/well';

const sigilId = z.enum(SIGIL_IDS);

/** A curse on its way to a board. Its `lot` is the random number that will aim it. */
const bolt = z.strictObject({
  curse: curseId,
  power: z.int().min(1).max(WIDTH),
  lot: z.string(),
  arrivesAt: count,
});

const board = wellSchema.extend({
  /** The tick at which the falling piece came into play. */
  spawnedAt: count,
  /** Damage that has not yet made a whole row of junk. */
  crucible: count,
  bolts: z.array(bolt),
  /** The curses that have arrived and are being counted down, the next to land first. */
  incantations: z.array(incantationSchema),
  /** Rows of junk sent in this round. */
  sent: count,
  isOut: z.boolean(),
});

/** What one smith keeps from round to round. */
const side = z.strictObject({ loadout: loadoutSchema, sigils: z.array(sigilId), stats: statsSchema });

const card = z.union([offerSchema, z.strictObject({ type: z.literal('sigil'), sigil: sigilId })]);

const draft = z.strictObject({
  kind: z.literal('draft'),
  offers: z.array(z.strictObject({ card, takenBy: seatSchema.nullable() })),
  /** Who has still to pick, this turn first. */
  turns: z.array(seatSchema).min(1),
});

const round = z.strictObject({ kind: z.literal('round'), boards: z.array(board).length(2) });

const duel = z.strictObject({
  version: editionSchema(editions),
  setup: setupSchema,
  handling: z.array(handlingSchema).length(2),
  sides: z.array(side).length(2),
  /** The rounds that have been decided. */
  results: z.array(z.strictObject({ winner: seatSchema, ticks: count, sent: z.array(count).length(2) })),
  phase: z.discriminatedUnion('kind', [
    draft,
    round,
    z.strictObject({ kind: z.literal('over'), winner: seatSchema, isForfeit: z.boolean() }),
  ]),
  /** Online only: who is ready for the round to run. */
  ready: z.array(z.boolean()).length(2).optional(),
});

export const duelStateSchema = z.strictObject({
  table: duel,
  streams: z.strictObject({
    draft: streamSchema,
    deal: streamSchema,
    boards: z.array(z.strictObject({ bag: streamSchema, curses: streamSchema })).length(2),
  }),
});

export type DuelState = z.infer<typeof duelStateSchema>;
export type Duel = z.infer<typeof duel>;
export type Side = z.infer<typeof side>;
export type DraftCard = z.infer<typeof card>;
export type Draft = z.infer<typeof draft>;
export type Round = z.infer<typeof round>;
export type Board = z.infer<typeof board>;
export type Bolt = z.infer<typeof bolt>;
