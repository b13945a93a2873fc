import { validateFen } from 'chess.js';
import { sum } from 'es-toolkit';
import { InputError } from '../../../engine/core/errors';
import { isLight, isSquare, kingOf, placementOf, rankOf, turnOf } from './board';
import type { Placement } from './board';
import { refereeAt } from './referee';
import { COLOURS, opponentOf } from './types';
import type { Colour, Role, Square } from './types';
import { SIDE_NAMES } from './words';

const CASTLING_RIGHTS = [
  { letter: 'K', colour: 'w', king: 'e1', rook: 'h1' },
  { letter: 'Q', colour: 'w', king: 'e1', rook: 'a1' },
  { letter: 'k', colour: 'b', king: 'e8', rook: 'h8' },
  { letter: 'q', colour: 'b', king: 'e8', rook: 'a8' },
] as const;

function holds(placement: Placement, square: string, colour: Colour, role: Role): boolean {
  const piece = isSquare(square) ? placement.get(square) : undefined;
  return piece?.colour === colour && piece.role === role;
}

function layoutFault(layout: string): string | undefined {
  const stranger = /[^pnbrqk1-8/]/i.exec(layout);
  if (stranger) return `"${stranger[0]}" is not a piece`;
  const rows = layout.split('/');
  if (rows.length !== 8) return `it has ${rows.length} ranks, not 8`;
  const widths = rows.map((row) => sum(Array.from(row, (letter) => Number(letter) || 1)));
  const odd = widths.findIndex((width) => width !== 8);
  return odd < 0 ? undefined : `rank ${8 - odd} has ${widths[odd]} squares, not 8`;
}

function armyFault(placement: Placement, colour: Colour): string | undefined {
  const side = SIDE_NAMES[colour];
  const squaresOf = (role: Role): Square[] =>
    [...placement.keys()].filter((square) => holds(placement, square, colour, role));
  const pawns = squaresOf('p');
  const bishops = squaresOf('b');
  const lightBishops = bishops.filter(isLight).length;
  const surplus = [
    squaresOf('q').length - 1,
    squaresOf('r').length - 2,
    squaresOf('n').length - 2,
    lightBishops - 1,
    bishops.length - lightBishops - 1,
  ];
  const promoted = sum(surplus.filter((extra) => extra > 0));

  if (squaresOf('k').length === 0) return `the ${side.toLowerCase()} king is missing`;
  if (squaresOf('k').length > 1) return `${side} has more than one king`;
  if (pawns.some((square) => rankOf(square) % 7 === 0)) return 'a pawn stands on the first or last rank';
  if (pawns.length > 8) return `${side} has more than eight pawns`;
  if (pawns.length + promoted > 8) return `${side} has more pieces than its pawns could have become`;
  return undefined;
}

function checkFault(fen: string, placement: Placement): string | undefined {
  const referee = refereeAt(fen);
  const checkersOf = (colour: Colour): Square[] => {
    const king = kingOf(placement, colour);
    return king ? referee.attackers(king, opponentOf(colour)) : [];
  };
  const turn = turnOf(fen);
  if (checkersOf(opponentOf(turn)).length > 0) return 'the side not to move is in check';
  const roles = checkersOf(turn).map((square) => placement.get(square)?.role);
  // One of two checks was uncovered, and only a bishop, rook or queen gives check from behind.
  const leapers = roles.filter((role) => role === 'n' || role === 'p');
  return roles.length > 2 || leapers.length > 1 ? 'no move could have given those checks at once' : undefined;
}

function usableCastling(placement: Placement, rights: string): string {
  const usable = CASTLING_RIGHTS.filter(({ letter, colour, king, rook }) => {
    return (
      rights.includes(letter) && holds(placement, king, colour, 'k') && holds(placement, rook, colour, 'r')
    );
  });
  return usable.map(({ letter }) => letter).join('') || '-';
}

/** The square stands only if a pawn could just have passed over it. */
function usableEnPassant(placement: Placement, turn: Colour, square: string): string {
  const [home, passed, landing] = turn === 'w' ? [7, 6, 5] : [2, 3, 4];
  const on = (rank: number): string => `${square.charAt(0)}${rank}`;
  const isClear = [on(home), on(passed)].every((name) => isSquare(name) && !placement.has(name));
  const hasPassed = square === on(passed) && isClear && holds(placement, on(landing), opponentOf(turn), 'p');
  return hasPassed ? square : '-';
}

function rejectIf(fault: string | undefined): void {
  if (fault) throw new InputError(`This position is impossible: ${fault}.`);
}

/** A six-field FEN with its stale rights dropped. Throws the reason if no game could reach it. */
export function checkedFen(fen: string): string {
  const [layout = '', side = '', castling = '', enPassant = '', ...counters] = fen.split(' ');
  rejectIf(layoutFault(layout));
  const placement = placementOf(fen);
  for (const colour of COLOURS) rejectIf(armyFault(placement, colour));

  const rights = [
    usableCastling(placement, castling),
    usableEnPassant(placement, side === 'w' ? 'w' : 'b', enPassant),
  ];
  const tidied = [layout, side, ...rights, ...counters].join(' ');
  rejectIf(validateFen(tidied).error?.replace('Invalid FEN: ', ''));
  rejectIf(checkFault(tidied, placement));
  return refereeAt(tidied).fen();
}
