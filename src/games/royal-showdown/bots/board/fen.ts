import { CASTLES } from './castling';
import { BLACK_TO_MOVE } from './keys';
import { BLACK, pieceOf, ROLE_LETTERS, WHITE } from './pieces';
import { Position } from './position';
import { squareAt, squareNamed } from './squares';
import type { Square } from './squares';

function place({ board, state }: Position, letter: string, square: Square): void {
  const role = ROLE_LETTERS.indexOf(letter.toLowerCase());
  const piece = pieceOf(letter === letter.toLowerCase() ? BLACK : WHITE, role);
  board.put(piece, square);
  state.togglePiece(piece, square);
}

function placeAll(position: Position, layout: string): void {
  for (const [row, letters] of layout.split('/').entries()) {
    let file = 0;
    for (const letter of letters) {
      const gap = Number(letter);
      if (!gap) place(position, letter, squareAt(file, 7 - row));
      file += gap || 1;
    }
  }
}

function allowEnPassant({ board, state, turn }: Position, passed: Square): void {
  if (board.hasPawnAimedAt(passed, turn)) state.markPassed(passed);
}

/** Reads a FEN that is already known to be sound. */
export function positionAt(fen: string): Position {
  const [layout = '', turn, rights = '-', passed = '-', quietPlies = '0'] = fen.split(' ');
  const position = new Position();
  const { state } = position;
  placeAll(position, layout);

  position.turn = turn === 'b' ? BLACK : WHITE;
  if (position.turn === BLACK) state.toggle(BLACK_TO_MOVE, 0);
  for (const { letter, right } of CASTLES)
    if (rights.includes(letter)) state.setCastling(state.castling | right);
  if (passed !== '-') allowEnPassant(position, squareNamed(passed));
  state.quietPlies = Number(quietPlies);
  return position;
}
