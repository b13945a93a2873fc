import * as z from 'zod';
import type { Period } from '../career/contest';

export const MAX_UPLOAD_BYTES = 5_000_000;

/** Each item counts for this much more than its size, deleted ones too, which also bounds their number. */
export const ITEM_OVERHEAD_BYTES = 2000;
/** The tag of an item that has not been written since migration 0003 added tags. */
export const FIRST_TAG = '00000000';

export const REPORT_REASONS = ['name', 'cheating'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** Postgres cannot compare text that holds NUL. */
const id = z.string().regex(/^[^\p{Cc}\p{Cs}]{0,100}$/u, 'is not an id');

export const profileRequests = {
  replay: z.object({ id }),
  board: z.object({ edition: z.string().optional() }),
  name: z.object({ name: z.string() }),
  report: z.object({ player: id, reason: z.enum(REPORT_REASONS) }),
  /** The revision that the sender last saw; 0 for a new item. */
  write: z.object({ base: z.coerce.number().int().min(0).max(2e9) }),
};

export interface Account {
  readonly id: string;
  /** Whoever holds it is this profile. */
  readonly key: string;
}

export interface ItemVersion {
  readonly revision: number;
  /** Names one write. Revisions are used again after a backup is restored, and tags are not. */
  readonly tag: string;
}

export interface ItemHead {
  readonly name: string;
  readonly revision: number;
  /** 0 for an item that was deleted. */
  readonly bytes: number;
  /** The tags of its latest writes, the newest first. */
  readonly tags: readonly string[];
}

export interface Inventory {
  readonly id: string;
  readonly name: string;
  readonly items: readonly ItemHead[];
  readonly limitBytes: number;
}

export interface Placing {
  readonly rank: number;
  /** The id of the entry, and of its replay. */
  readonly id: string;
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly tieBreak: number;
  /** A daily that arrived after its day, when others' replays were already displayed. */
  readonly isLate: boolean;
}

export interface Leaderboard {
  readonly game: string;
  readonly period: Period;
  readonly metric: string;
  readonly tieBreak: string;
  readonly terms: string;
  readonly setup: unknown;
  readonly rulesVersion: number;
  /** The editions that have a board for this period, the oldest first. */
  readonly editions: readonly number[];
  readonly entries: number;
  readonly top: readonly Placing[];
  readonly mine: Placing | null;
  readonly showsReplays: boolean;
}
