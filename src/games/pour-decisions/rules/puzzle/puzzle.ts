import { editions } from '../editions';
/* A puzzle travels as one word: its JSON, deflated, in base64url, and then a checksum. */
import { base64urlnopad } from '@scure/base';
import { memoize } from 'es-toolkit';
import { inflateSync, strFromU8 } from 'fflate';
import * as z from 'zod';
import type { Refusal } from '../../../../engine/core/contract';
import { isRefusal, refuse } from '../../../../engine/core/contract';
import { hashOf } from '../../../../engine/core/hash';
import { MATERIAL_IDS, SUBSTANCES } from '../content/materials';
import { TOOL_IDS } from '../content/tools';
import { emptyBeaker } from '../layout';
import { SHOCK, WALL } from '../sand/cell';
import { isPackedGrid, unpackGrid } from '../sand/grid';
import { goalSchema } from './goal';

/** How many ship with the game. Their list loads only with its page. */
export const PUZZLE_COUNT = 30;
export const PUZZLE_LIMITS = { title: 40, vials: 5, tools: 2, code: 8000 };
const CHECKSUM_LENGTH = 8;
const DAMAGED = refuse('it is damaged or cut short, so ask for the link again');

/** Only the beaker itself is wall, and an explosion is no material. */
export function isBeakerGrid(grid: string): boolean {
  if (!isPackedGrid(grid, MATERIAL_IDS.length)) return false;
  const empty = emptyBeaker(editions.newest.beakers.beaker);
  return unpackGrid(grid).every(
    (cell, index) => cell >= 0 && cell !== SHOCK && (cell === WALL) === (empty[index] === WALL),
  );
}

const puzzleSchema = z.strictObject({
  title: z.string().max(PUZZLE_LIMITS.title),
  /** These two are for the puzzles that ship with the game: a line that teaches, and a place in their order. */
  note: z.string().max(160).optional(),
  number: z.int().min(1).max(999).optional(),
  grid: z.string().refine(isBeakerGrid),
  vials: z.array(z.enum(SUBSTANCES)).min(1).max(PUZZLE_LIMITS.vials),
  tools: z.array(z.enum(TOOL_IDS)).max(PUZZLE_LIMITS.tools),
  goal: goalSchema,
});

export type Puzzle = z.infer<typeof puzzleSchema>;

export function checksumOf(body: string): string {
  return hashOf(body).slice(0, CHECKSUM_LENGTH);
}

/** The puzzle in a code, or why there is none. */
export function readPuzzle(code: string): Puzzle | Refusal {
  if (code.length > PUZZLE_LIMITS.code)
    return refuse(`it is too large, at over ${PUZZLE_LIMITS.code} characters`);
  const body = code.slice(0, -CHECKSUM_LENGTH);
  if (code !== body + checksumOf(body)) return DAMAGED;
  try {
    return puzzleSchema.parse(JSON.parse(strFromU8(inflateSync(base64urlnopad.decode(body)))));
  } catch {
    return refuse('it is not a puzzle that this Pentacade can read');
  }
}

const knownPuzzle = memoize(readPuzzle);

/** The puzzle of a setup, whose schema has checked the code; null in any other game. */
export function puzzleOf({ puzzle }: { readonly puzzle?: string }): Puzzle | null {
  const found = puzzle === undefined ? DAMAGED : knownPuzzle(puzzle);
  return isRefusal(found) ? null : found;
}
