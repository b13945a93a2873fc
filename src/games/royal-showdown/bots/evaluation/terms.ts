/*
 * Everything that the evaluation counts. A term is a table of weights, each with a value for the middlegame
 * and one for the ending. The values are in weights.json, which scripts/chess-tuning writes.
 */

import { fileOf, rankFor } from '../board/squares';
import type { Square } from '../board/squares';

export interface Term {
  readonly name: string;
  /** Where its first weight lies among all of them. */
  readonly first: number;
  readonly rows: number;
  readonly columns: number;
  /** Whether neighbouring weights should be alike, as those for 5 and 6 free squares should. */
  readonly isSmooth: boolean;
}

const terms: Term[] = [];

function weightCount(): number {
  return terms.reduce((count, { rows, columns }) => count + rows * columns, 0);
}

function define(name: string, rows: number, columns: number, isSmooth: boolean): number {
  const first = weightCount();
  terms.push({ name, first, rows, columns, isSmooth });
  return first;
}

const single = (name: string): number => define(name, 1, 1, false);
const scale = (name: string, length: number): number => define(name, 1, length, true);
/** Gives the place of a weight for role 0, so that any role can be added to it. */
const byRole = (name: string): number => define(name, 1, 5, false) - 1;
const byRank = (name: string): number => scale(name, 8);

export const MATERIAL = byRole('material');
export const TEMPO = single('tempo');

const HALF_BOARD = 4;
const SQUARE_TABLES = Int32Array.from(['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'], (role) =>
  define(`${role}Square`, 8, HALF_BOARD, true),
);

/** The board's two wings share their weights. */
export function squareTerm(side: number, role: number, square: Square): number {
  const file = fileOf(square);
  return (SQUARE_TABLES[role - 1] ?? 0) + rankFor(side, square) * HALF_BOARD + Math.min(file, 7 - file);
}

/** By the squares that a piece reaches and no enemy pawn guards. */
export const KNIGHT_MOBILITY = scale('knightMobility', 9);
export const BISHOP_MOBILITY = scale('bishopMobility', 14);
export const ROOK_MOBILITY = scale('rookMobility', 15);
export const QUEEN_MOBILITY = scale('queenMobility', 28);

export const BISHOP_PAIR = single('bishopPair');
/** For each of its own pawns on a bishop's colour. */
export const BISHOP_PAWNS = single('bishopPawns');
/** For each of its own pawns, as knights like a closed board and rooks an open one. */
export const KNIGHT_PAWNS = single('knightPawns');
export const ROOK_PAWNS = single('rookPawns');
export const KNIGHT_OUTPOST = single('knightOutpost');
export const BISHOP_OUTPOST = single('bishopOutpost');
export const MINOR_BEHIND_PAWN = single('minorBehindPawn');
export const ROOK_OPEN_FILE = single('rookOpenFile');
export const ROOK_HALF_OPEN_FILE = single('rookHalfOpenFile');

export const DOUBLED = single('doubled');
export const ISOLATED = single('isolated');
export const BACKWARD = single('backward');
/** An isolated or backward pawn with no enemy pawn in front to screen it. */
export const EXPOSED = single('exposed');
export const SUPPORTED = byRank('supported');
export const ABREAST = byRank('abreast');

export const PASSER = byRank('passer');
export const PASSER_BLOCKED = byRank('passerBlocked');
/** The square ahead is empty, and the enemy does not attack it. */
export const PASSER_FREE = byRank('passerFree');
/** For each king move from the square ahead. */
export const PASSER_OWN_KING = byRank('passerOwnKing');
export const PASSER_ENEMY_KING = byRank('passerEnemyKing');
/** The enemy has only pawns, and their king cannot catch it. */
export const PASSER_UNSTOPPABLE = single('passerUnstoppable');

/** By the rank of the rearmost pawn on a file at the king; 0 if there is none. */
export const SHELTER_AHEAD = byRank('shelterAhead');
export const SHELTER_BESIDE = byRank('shelterBeside');
export const STORM = byRank('storm');

/** For each square next to the enemy king that a piece attacks. */
export const KING_RING_ATTACK = byRole('kingRingAttack');
/** By how many pieces attack those squares, while their queen is on the board. */
export const KING_ATTACKERS = scale('kingAttackers', 5);
/** By how many of those squares are attacked, and guarded by the king alone. */
export const KING_WEAK_SQUARES = scale('kingWeakSquares', 6);
/** For each open square from which a queen would give check. */
export const KING_OPEN_LINES = single('kingOpenLines');
export const SAFE_CHECK = byRole('safeCheck');

/** By the role under attack. */
export const PAWN_THREAT = byRole('pawnThreat');
export const MINOR_THREAT = byRole('minorThreat');
export const ROOK_THREAT = byRole('rookThreat');
export const HANGING = byRole('hanging');

export const TERMS: readonly Term[] = terms;
export const WEIGHT_COUNT = weightCount();
