import { Chess } from 'chess.js';
import type { Move as RefereedMove } from 'chess.js';
import { fileOf, rankOf, squareAt } from './board';
import { PROMOTIONS } from './types';
import type { BoardMove, Ply, Square } from './types';

/** chess.js at a position that is already known to be sound. */
export function refereeAt(fen: string): Chess {
  return new Chess(fen, { skipValidation: true });
}

function plyOf({ from, to, san, captured, promotion: role, after }: RefereedMove): Ply {
  const promotion = PROMOTIONS.find((candidate) => candidate === role);
  return { from, to, san, fen: after, ...(captured && { captured }), ...(promotion && { promotion }) };
}

/** Null if the move is not legal. */
export function tryMove(fen: string, move: BoardMove | string): Ply | null {
  try {
    return plyOf(refereeAt(fen).move(move, { strict: true }));
  } catch {
    // chess.js has no way to ask but to play, and throws at an illegal move.
    return null;
  }
}

/** Every legal move, or only those of the piece on one square. */
export function legalPlies(fen: string, square?: Square): Ply[] {
  return refereeAt(fen).moves({ verbose: true, square }).map(plyOf);
}

export function isCheck(fen: string): boolean {
  return refereeAt(fen).isCheck();
}

/** Where the king lands when it is put on its own rook; any other target is returned as it is. */
export function castlingTarget(fen: string, from: Square, to: Square): Square {
  const referee = refereeAt(fen);
  const king = referee.get(from);
  const rook = referee.get(to);
  const isAtHome = king?.type === 'k' && from === (king.color === 'w' ? 'e1' : 'e8');
  const isCorner = rankOf(to) === rankOf(from) && (fileOf(to) === 0 || fileOf(to) === 7);
  if (!isAtHome || !isCorner || rook?.type !== 'r' || rook.color !== king.color) return to;
  return squareAt(fileOf(to) === 0 ? 2 : 6, rankOf(to)) ?? to;
}
