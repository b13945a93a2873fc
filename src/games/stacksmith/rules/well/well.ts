import * as z from 'zod';
import { AUGMENT_IDS } from '../content/augments';
import { CURSE_IDS } from '../content/curses';
import { RELIC_IDS } from '../content/relics';
import { SHAPE_BY_LETTER, SHAPE_IDS } from '../content/shapes';
import { SMITH_IDS } from '../content/smiths';
import { TIERS } from '../content/tiers';
import { UPGRADE_IDS } from '../content/upgrades';
import { EMPTY, HEIGHT, JUNK, MINION, WALL, WIDTH } from './board';

// The parts of the state that a run and a versus match have in common.

export const count = z.int().min(0);
export const seatSchema = count.max(1);
export const shapeId = z.enum(SHAPE_IDS);
export const smithId = z.enum(SMITH_IDS);
export const relicId = z.enum(RELIC_IDS);
export const curseId = z.enum(CURSE_IDS);
const column = count.max(WIDTH - 1);
const heading = z.literal([-1, 0, 1]);
const BLOCK_LETTERS = [EMPTY, JUNK, MINION, WALL, ...SHAPE_BY_LETTER.keys()].join('');

const card = z.strictObject({
  shape: shapeId,
  /** Its weight, in halves. */
  halves: z.int().min(1).max(99),
  augment: z.enum(AUGMENT_IDS).nullable(),
});

const bag = z.strictObject({
  /** What this refill has still to deal, in no order: each draw picks one at random. */
  left: z.array(shapeId),
  /** The shapes that are owed half a copy. */
  carried: z.array(shapeId),
});

/** What a smith brings to a fight. */
export const loadoutSchema = z.strictObject({
  cards: z.array(card).min(1),
  relics: z.array(relicId),
  upgrades: z.array(z.enum(UPGRADE_IDS)),
  scars: count.max(HEIGHT / 2),
  /** Who each seat plays as, in an edition that has smiths. */
  smiths: z.array(smithId).min(1).max(2).optional(),
  tier: z.int().min(1).max(TIERS.length).optional(),
});

export const bagChangeSchema = z.strictObject({ type: z.enum(['add', 'boost', 'suppress']), shape: shapeId });
export const relicOffer = z.strictObject({ type: z.literal('relic'), relic: relicId });
export const offerSchema = z.union([bagChangeSchema, relicOffer]);

const piece = z.strictObject({ shape: shapeId, turn: count.max(3), x: z.int(), y: z.int() });

export const incantationSchema = z.strictObject({
  curse: curseId,
  power: z.int().min(1).max(WIDTH),
  columns: z.array(column),
  startedAt: count,
  landsAt: count,
  isWarded: z.boolean(),
});

const rowsSchema = z.array(z.string().regex(new RegExp(`^[${BLOCK_LETTERS}]{${WIDTH}}$`)));

/** A stack and its falling piece. */
export const wellSchema = z.strictObject({
  tick: count,
  rows: rowsSchema,

  piece,
  /** Progress towards the next row down. */
  fall: z.int(),
  groundedTicks: count,
  resets: count,
  lowest: z.int(),
  /** Whether the piece's last motion was a turn. */
  hasTurned: z.boolean(),
  /** Hard drops are ignored until this tick, after a piece has locked by itself. */
  guardUntil: count,

  /** The direction pressed last, and the one still held under it. */
  heading,
  fallback: heading,
  charge: count,
  isSoftDropping: z.boolean(),

  queue: z.array(shapeId).min(1),
  bag,
  held: shapeId.nullable(),
  hasSwapped: z.boolean(),

  /** Clears in a row, and pieces since the last of them. */
  streak: count,
  misses: count,
  isBackToBack: z.boolean(),
  hasVented: z.boolean(),
  hexes: z.array(z.strictObject({ curse: curseId, until: count })),

  /** Random numbers that were drawn ahead, where play is predicted: see `RandomSource`. */
  lots: z.strictObject({ bag: z.array(z.string()), curses: z.array(z.string()) }).optional(),
});

export type Card = z.infer<typeof card>;
export type Bag = z.infer<typeof bag>;
export const EMPTY_BAG: Bag = { left: [], carried: [] };
export type Loadout = z.infer<typeof loadoutSchema>;
export type BagChange = z.infer<typeof bagChangeSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type Piece = z.infer<typeof piece>;
export type Incantation = z.infer<typeof incantationSchema>;
export type Well = z.infer<typeof wellSchema>;

/** A well before its first piece is drawn. */
export const BLANK_WELL: Well = {
  tick: 0,
  rows: [],
  piece: { shape: 'O', turn: 0, x: 0, y: 0 },
  fall: 0,
  groundedTicks: 0,
  resets: 0,
  lowest: 0,
  hasTurned: false,
  guardUntil: 0,
  heading: 0,
  fallback: 0,
  charge: 0,
  isSoftDropping: false,
  queue: [],
  bag: EMPTY_BAG,
  held: null,
  hasSwapped: false,
  streak: 0,
  misses: 0,
  isBackToBack: false,
  hasVented: false,
  hexes: [],
};
