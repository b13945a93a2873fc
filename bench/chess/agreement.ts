import { Chess } from 'chess.js';
import { Rng } from '../../src/engine/core/rng';
import { positionAt } from '../../src/games/royal-showdown/bots/board/fen';
import { legalMoves } from '../../src/games/royal-showdown/bots/board/legal';
import {
  capturedBy,
  CASTLING,
  fromOf,
  moverOf,
  promotionOf,
  toOf,
} from '../../src/games/royal-showdown/bots/board/moves';
import type { Move } from '../../src/games/royal-showdown/bots/board/moves';
import { PAWN, ROLE_LETTERS } from '../../src/games/royal-showdown/bots/board/pieces';
import type { Position } from '../../src/games/royal-showdown/bots/board/position';
import { squareName } from '../../src/games/royal-showdown/bots/board/squares';
import { START } from '../../src/games/royal-showdown/rules/board';

const LONGEST_GAME = 200;

function letterOf(role: number): string {
  return ROLE_LETTERS.charAt(role).toUpperCase();
}

/** As much of the square that a piece leaves as tells it from its rivals. */
function originOf(move: Move, moves: readonly Move[]): string {
  const from = squareName(fromOf(move));
  const rivals = moves
    .filter((other) => other !== move && toOf(other) === toOf(move) && moverOf(other) === moverOf(move))
    .map((other) => squareName(fromOf(other)));
  const isTelling = (part: string): boolean => rivals.every((rival) => !rival.includes(part));
  return ['', from.charAt(0), from.charAt(1)].find(isTelling) ?? from;
}

function bodyOf(move: Move, moves: readonly Move[]): string {
  if (move & CASTLING) return toOf(move) > fromOf(move) ? 'O-O' : 'O-O-O';
  const arrival = (capturedBy(move) ? 'x' : '') + squareName(toOf(move));
  if (moverOf(move) !== PAWN) return letterOf(moverOf(move)) + originOf(move, moves) + arrival;
  const file = capturedBy(move) ? squareName(fromOf(move)).charAt(0) : '';
  return file + arrival + (promotionOf(move) ? `=${letterOf(promotionOf(move))}` : '');
}

/** chess.js lists SAN far faster than squares, and SAN also tells whether a move checks or mates. */
function sanOf(position: Position, move: Move, moves: readonly Move[]): string {
  position.make(move);
  const mark = position.isInCheck && (legalMoves(position).length > 0 ? '+' : '#');
  position.unmake();
  return bodyOf(move, moves) + (mark || '');
}

/** Plays random games on both boards, and returns the positions in which their legal moves differ. */
export function disagreements(positions: number): string[] {
  const rng = Rng.from('bench', 'random games');
  const faults: string[] = [];
  let referee = new Chess();
  let position = positionAt(START);
  for (let seen = 0, plies = 0; seen < positions; seen++) {
    const moves = legalMoves(position);
    const listed = moves.map((move) => ({ move, san: sanOf(position, move, moves) }));
    const agrees = String(listed.map(({ san }) => san).sort()) === String(referee.moves().sort());
    if (!agrees) faults.push(referee.fen());
    if (!agrees || moves.length === 0 || ++plies > LONGEST_GAME) {
      [referee, position, plies] = [new Chess(), positionAt(START), 0];
      continue;
    }
    const { move, san } = rng.pick(listed);
    referee.move(san);
    position.make(move);
  }
  return faults;
}
