import type { Chess } from 'chess.js';
import { fileOf, rankOf, squareAt } from './board';
import { refereeAt } from './referee';
import type { BoardMove, Role } from './types';
import { SIDE_NAMES } from './words';

const GAITS: Readonly<Record<Role, string>> = {
  p: 'A pawn steps straight ahead, and captures one square diagonally.',
  n: 'A knight jumps two squares one way and one to the side.',
  b: 'A bishop moves along open diagonals.',
  r: 'A rook moves along open ranks and files.',
  q: 'A queen moves along open ranks, files and diagonals.',
  k: 'A king steps one square at a time.',
};

function castlingFault(referee: Chess, { from, to }: BoardMove): string | null {
  const home = referee.turn() === 'w' ? 'e1' : 'e8';
  const isAttempt = from === home && rankOf(to) === rankOf(from) && Math.abs(fileOf(to) - fileOf(from)) === 2;
  if (!isAttempt || referee.get(from)?.type !== 'k') return null;
  const isKingside = fileOf(to) > fileOf(from);
  if (!referee.getCastlingRights(referee.turn())[isKingside ? 'k' : 'q']) {
    return 'Castling needs a king and a rook that have never moved.';
  }
  const between = (isKingside ? [5, 6] : [1, 2, 3]).flatMap((file) => squareAt(file, rankOf(from)) ?? []);
  if (between.some((square) => referee.get(square))) return 'Castling needs empty squares up to the rook.';
  return 'A king cannot castle out of, through or into check.';
}

function isWithinReach(referee: Chess, { from, to }: BoardMove): boolean {
  const turn = referee.turn();
  const target = referee.get(to);
  if (target?.color === turn) return false;
  const attacks = referee.attackers(to, turn).includes(from);
  if (referee.get(from)?.type !== 'p') return attacks;
  if (target) return attacks;

  const [forward, homeRank] = turn === 'w' ? [1, 1] : [-1, 6];
  const ahead = squareAt(fileOf(from), rankOf(from) + forward);
  const twoAhead = squareAt(fileOf(from), rankOf(from) + 2 * forward);
  if (!ahead || referee.get(ahead)) return false;
  return to === ahead || (to === twoAhead && rankOf(from) === homeRank);
}

/** Why an illegal move that looks possible is not; null if the piece simply does not go there. */
export function hiddenFault(fen: string, move: BoardMove): string | null {
  const referee = refereeAt(fen);
  const castling = castlingFault(referee, move);
  if (castling) return castling;
  if (!isWithinReach(referee, move)) return null;
  if (referee.get(move.from)?.type === 'k') return 'The king would be in check there.';
  if (referee.isCheck()) return 'Your king is in check: move it, block, or take the attacker.';
  return 'That piece is pinned: it shields your king.';
}

/** Why a move that the referee turned down is not legal. */
export function whyIllegal(fen: string, move: BoardMove): string {
  const referee = refereeAt(fen);
  const piece = referee.get(move.from);
  if (!piece) return `There is no piece on ${move.from}.`;
  if (piece.color !== referee.turn()) return `It is ${SIDE_NAMES[referee.turn()]}’s turn.`;
  const lacksOnlyAPiece = referee
    .moves({ square: move.from, verbose: true })
    .some(({ to }) => to === move.to);
  if (lacksOnlyAPiece) return 'Choose a piece for the pawn to become.';
  if (referee.get(move.to)?.color === piece.color) return 'One of your own pieces stands there.';
  return hiddenFault(fen, move) ?? GAITS[piece.type];
}
