/* Reads the arguments of the Universal Chess Interface's commands. A fault is an InputError. */

import { InputError } from '../../../engine/core/errors';
import { positionAt } from '../bots/board/fen';
import { moveNamed } from '../bots/board/legal';
import type { Move } from '../bots/board/moves';
import { WHITE } from '../bots/board/pieces';
import type { Position } from '../bots/board/position';
import type { Limits } from '../bots/search/budget';
import { allot } from '../bots/search/time-management';
import { readPosition } from '../formats/position-text';
import { START } from '../rules/board';

/** Pruning hides a mate at its own depth. `go mate` gives up at this much more, or after these nodes. */
const MATE_EXTRA_PLIES = 10;
const MATE_NODES = 10_000_000;

export type Words = readonly string[];

/** The whole number after a keyword, if the keyword is there. */
export function numberAfter(words: Words, keyword: string): number | undefined {
  const at = words.indexOf(keyword);
  if (at < 0) return undefined;
  const text = words[at + 1] ?? '';
  if (!/^-?\d{1,15}$/.test(text)) throw new InputError(`"${keyword}" must be followed by a whole number.`);
  return Number(text);
}

function legalMove(position: Position, text: string): Move {
  const move = moveNamed(position, text.toLowerCase());
  if (!move) throw new InputError(`${text} is not a legal move.`);
  return move;
}

/** `startpos` or `fen …`, and then perhaps `moves …`. */
export function positionFrom(words: Words): Position {
  const end = words.includes('moves') ? words.indexOf('moves') : words.length;
  const [kind, ...fields] = words.slice(0, end);
  if (kind !== 'startpos' && kind !== 'fen') throw new InputError('A position is "startpos" or "fen".');
  const position = positionAt(kind === 'fen' ? readPosition(fields.join(' ')) : START);
  for (const text of words.slice(end + 1)) position.make(legalMove(position, text));
  return position;
}

/** The moves that `searchmoves` names, if it names any. */
export function searchMovesFrom(words: Words, position: Position): Move[] | undefined {
  const after = words.includes('searchmoves') ? words.slice(words.indexOf('searchmoves') + 1) : [];
  const named = after.filter((word) => /^[a-h]\d/i.test(word));
  return named.length > 0 ? named.map((text) => legalMove(position, text)) : undefined;
}

function timeFrom(
  words: Words,
  { turn }: Position,
  overheadMs: number,
): { aimMs: number; limitMs: number } | undefined {
  const fixed = numberAfter(words, 'movetime');
  if (fixed !== undefined) return { aimMs: fixed, limitMs: fixed };
  const side = turn === WHITE ? 'w' : 'b';
  const ms = numberAfter(words, `${side}time`);
  if (ms === undefined) return undefined;
  const incrementMs = Math.max(0, numberAfter(words, `${side}inc`) ?? 0);
  const movesToGo = numberAfter(words, 'movestogo') ?? 0;
  return allot({ ms: ms - overheadMs, incrementMs, ...(movesToGo > 0 && { movesToGo }) });
}

/** Null for a search that only `stop` ends. */
export function limitsFrom(
  words: Words,
  position: Position,
  now: () => number,
  overheadMs: number,
): Limits | null {
  const mate = numberAfter(words, 'mate');
  const time = timeFrom(words, position, overheadMs);
  const depth = numberAfter(words, 'depth') ?? (mate === undefined ? undefined : 2 * mate + MATE_EXTRA_PLIES);
  const nodes = numberAfter(words, 'nodes') ?? (mate === undefined || time ? undefined : MATE_NODES);
  if (words.includes('ponder') || words.includes('infinite') || (depth ?? nodes ?? time) === undefined)
    return null;
  return { depth, nodes, timing: time && { now, ...time } };
}
