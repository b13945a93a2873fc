import * as z from 'zod';
import { streamSchema } from '../../../engine/core/rng';
import { EMPTY, HEIGHT, JUNK, WIDTH } from './board';
import { AUGMENT_IDS } from './content/augments';
import { CURSE_IDS } from './content/curses';
import { ENEMY_IDS } from './content/enemies';
import { RELIC_IDS } from './content/relics';
import { SHAPE_BY_LETTER, SHAPE_IDS } from './content/shapes';
import { UPGRADE_IDS } from './content/upgrades';
import { handlingSchema, setupSchema } from './setup';
import { statsSchema } from './stats';

const count = z.int().min(0);
const column = count.max(WIDTH - 1);
const heading = z.literal([-1, 0, 1]);
export const shapeId = z.enum(SHAPE_IDS);
const relicId = z.enum(RELIC_IDS);
const curseId = z.enum(CURSE_IDS);
const enemyId = z.enum(ENEMY_IDS);
const BLOCK_LETTERS = [EMPTY, JUNK, ...SHAPE_BY_LETTER.keys()].join('');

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

/** What the smith has gathered, and where they stand. A setback restores it as a whole. */
const run = z.strictObject({
  cards: z.array(card).min(1),
  relics: z.array(relicId),
  upgrades: z.array(z.enum(UPGRADE_IDS)),
  money: count,
  scars: count.max(HEIGHT / 2),
  retired: count,
  /** The lane taken in each row of the map so far. */
  path: z.array(count),
});

const site = z.union([
  z.strictObject({ kind: z.literal('fight'), enemy: enemyId, next: z.array(count) }),
  z.strictObject({ kind: z.enum(['forge', 'vault']), next: z.array(count) }),
]);

const piece = z.strictObject({ shape: shapeId, turn: count.max(3), x: z.int(), y: z.int() });

const incantation = z.strictObject({
  curse: curseId,
  power: z.int().min(1).max(WIDTH),
  columns: z.array(column),
  startedAt: count,
  landsAt: count,
  isWarded: z.boolean(),
});

const fight = z.strictObject({
  kind: z.literal('fight'),
  enemy: enemyId,
  /** Which of the enemy's decks is in play. */
  stage: count.max(2),
  health: count,
  tick: count,
  stageStartedAt: count,
  rows: z.array(z.string().regex(new RegExp(`^[${BLOCK_LETTERS}]{${WIDTH}}$`))),

  piece,
  owner: count.max(1),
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
  earned: count,

  incantation,
  /** The curses still to come before the deck is shuffled again, in no order. */
  deck: z.array(curseId),
  casts: count,
  lastCurse: curseId.nullable(),
  hexes: z.array(z.strictObject({ curse: curseId, until: count })),
});

export const bagChangeSchema = z.strictObject({ type: z.enum(['add', 'boost', 'suppress']), shape: shapeId });
const relicOffer = z.strictObject({ type: z.literal('relic'), relic: relicId });
const offer = z.union([bagChangeSchema, relicOffer]);

const purse = z.strictObject({ clears: count, curses: count, speed: count, scars: count, ticks: count });

const reward = z.strictObject({
  kind: z.literal('reward'),
  /** Null in a vault. */
  purse: purse.nullable(),
  offers: z.array(offer),
  /** The choices still to make, this one first. */
  picks: z.array(z.enum(['bag', 'relic'])).min(1),
});

const ware = z.union([
  relicOffer,
  z.strictObject({ type: z.literal('augment'), augment: z.enum(AUGMENT_IDS) }),
  z.strictObject({ type: z.literal('upgrade'), upgrade: z.enum(UPGRADE_IDS) }),
]);

const forge = z.strictObject({
  kind: z.literal('forge'),
  stock: z.array(z.strictObject({ ware, isSold: z.boolean() })),
});

const defeat = z.strictObject({ enemy: enemyId, curse: curseId.nullable(), health: count, stage: count });

const phase = z.discriminatedUnion('kind', [
  fight,
  reward,
  forge,
  z.strictObject({ kind: z.literal('map') }),
  z.strictObject({ kind: z.literal('setback'), defeat }),
  z.strictObject({ kind: z.literal('over'), defeat: defeat.nullable() }),
]);

/** Everything but the streams of chance, which makes it the view as well. */
const table = z.strictObject({
  version: z.int().min(1),
  setup: setupSchema,
  handling: z.array(handlingSchema).min(1),
  map: z.array(z.array(site).min(1)).min(1),
  run,
  /** Where a first defeat returns to; null once that has been used. */
  checkpoint: z.strictObject({ run, forge: forge.nullable() }).nullable(),
  phase,
  stats: statsSchema,
});

export const stateSchema = z.strictObject({
  table,
  streams: z.strictObject({
    bag: streamSchema,
    curses: streamSchema,
    rewards: streamSchema,
    forge: streamSchema,
  }),
});

export type State = z.infer<typeof stateSchema>;
export type Streams = State['streams'];
export type Table = z.infer<typeof table>;
export type Phase = z.infer<typeof phase>;
export type Run = z.infer<typeof run>;
export type Card = z.infer<typeof card>;
export type Bag = z.infer<typeof bag>;
export type Site = z.infer<typeof site>;
export type Piece = z.infer<typeof piece>;
export type Incantation = z.infer<typeof incantation>;
export type Fight = z.infer<typeof fight>;
export type BagChange = z.infer<typeof bagChangeSchema>;
export type Offer = z.infer<typeof offer>;
export type Purse = z.infer<typeof purse>;
export type Reward = z.infer<typeof reward>;
export type Ware = z.infer<typeof ware>;
export type Forge = z.infer<typeof forge>;
export type Defeat = z.infer<typeof defeat>;
