/* Chess960 often comes without a Variant tag, and then only its position shows it. */

export const CHESS960_REFUSAL = 'The variant Chess960 is not supported.';

/** The fields of a FEN that castling depends on, as they were written. */
export interface Castling {
  readonly layout: string;
  readonly rights: string;
}

type Right = 'standard' | 'chess960' | 'stale';

const KING_FILE = 4;
const LAST_FILE = 7;

function homeRank(layout: string, isWhite: boolean): string {
  const rank = layout.split('/').at(isWhite ? -1 : 0) ?? '';
  const squares = rank.replace(/\d/g, (count) => '.'.repeat(Number(count)));
  return squares.replace(isWhite ? /[a-z]/g : /[A-Z]/g, '.').toLowerCase();
}

function kindOf(layout: string, letter: string): Right {
  const name = letter.toLowerCase();
  const rank = homeRank(layout, letter !== name);
  const king = rank.indexOf('k');
  const outermost: Readonly<Record<string, number>> = { k: rank.lastIndexOf('r'), q: rank.indexOf('r') };
  const rook = outermost[name] ?? 'abcdefgh'.indexOf(name);
  const isOnWrongSide = (name === 'k' && rook < king) || (name === 'q' && rook > king);
  if (king < 0 || rank[rook] !== 'r' || isOnWrongSide) return 'stale';
  return king === KING_FILE && (rook === 0 || rook === LAST_FILE) ? 'standard' : 'chess960';
}

/** Whether all the rights make sense in Chess960, and some only there. They may still just be stale. */
export function needsChess960Castling({ layout, rights }: Castling): boolean {
  const kinds = Array.from(rights.replaceAll('-', ''), (letter) => kindOf(layout, letter));
  return kinds.includes('chess960') && !kinds.includes('stale');
}

/** Certain where rights name a rook's file, or the pieces stand shuffled on their first ranks. */
export function isChess960(castling: Castling): boolean {
  const { layout, rights } = castling;
  const white = homeRank(layout, true);
  const isShuffled = !white.includes('.') && white === homeRank(layout, false);
  return /[b-g]/i.test(rights) || (needsChess960Castling(castling) && (isShuffled || /[ah]/i.test(rights)));
}
