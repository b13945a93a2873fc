import { fileOf, isSquare, rankOf, SQUARES, turnOf } from '../rules/board';
import { castlingTarget, refereeAt, tryMove } from '../rules/referee';
import { PROMOTIONS, ROLES } from '../rules/types';
import type { BoardMove, Ply, Promotion, Role, Square } from '../rules/types';
import { DASH } from './patterns';

/** The letters for king, queen, rook, bishop and knight. */
export type Language = string;

export const ENGLISH: Language = 'KQRBN';
/** German, French, Spanish and Italian, Portuguese, Dutch, and Polish. */
export const OTHER_LANGUAGES: readonly Language[] = ['KDTLS', 'RDTFC', 'RDTAC', 'RDTBC', 'KDTLP', 'KHWGS'];

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
/** Russian piece letters, and the Cyrillic letters that pass for Latin ones. */
const CYRILLIC: Readonly<Record<string, string>> = {
  Кр: 'K',
  Ф: 'Q',
  Л: 'R',
  С: 'B',
  К: 'N',
  а: 'a',
  с: 'c',
  е: 'e',
  х: 'x',
  О: 'O',
};

const STANDARD = /^(?:[KQRBN]|[a-h](?=x))?x?[a-h][1-8]$/;
const SEPARATORS = new RegExp(`${DASH}|[\\s:×=/()]`, 'g');
const SUFFIX = /(?<=[\dOoQRBN])(?:e\.?p\.?|ch|mate|(?<=[2-7])N)?[+#†‡!?]{0,4}$/;
const PARTS = /^(?<file>[a-h])?(?<rank>[1-8])?x?(?<toFile>[a-h])(?<toRank>[1-8])(?<promotion>[a-z])?$/;
/** Only a pawn's capture may leave out the rank, as in "exd". */
const SHORT_CAPTURE = /^(?<file>[a-h])x?(?<toFile>[a-h])(?<promotion>[a-z])?$/;

/** What a spelling says about a move. Each field that it leaves out matches anything. */
interface Clue {
  readonly role?: Role;
  readonly file?: string;
  readonly rank?: string;
  readonly toFile: string;
  readonly toRank?: string;
  readonly promotion?: Promotion;
}

export type Reading =
  | { readonly kind: 'legal'; readonly ply: Ply }
  | { readonly kind: 'ambiguous'; readonly options: readonly Ply[] }
  /** A pawn reaches the last rank, and nothing says what it becomes. */
  | { readonly kind: 'unfinished'; readonly move: BoardMove }
  /** `move` is what was meant, where only one piece can have been. */
  | { readonly kind: 'illegal'; readonly move?: BoardMove }
  | { readonly kind: 'unreadable' };

function roleOf(letter: string, language: Language): Role | undefined {
  const figurine = FIGURINES.indexOf(letter);
  return figurine >= 0 ? ROLES[figurine % 6] : ROLES[`${language}P`.indexOf(letter.toUpperCase())];
}

function clueFrom(role: Role | undefined, rest: string, language: Language): Clue[] {
  const text = rest
    .replace(/[♔-♟]/g, (figurine) => language.charAt(FIGURINES.indexOf(figurine) % 6))
    .toLowerCase()
    .replace(/x[kqrbnp](?=[a-h]\d)/, 'x');
  const parts = PARTS.exec(text) ?? (role ? null : SHORT_CAPTURE.exec(text));
  const { file, rank, toFile, toRank, promotion: letter } = parts?.groups ?? {};
  const promotion = PROMOTIONS.find((candidate) => letter && candidate === roleOf(letter, language));
  if (!toFile || (letter && !promotion)) return [];
  if (!toRank && Math.abs(fileOf(toFile) - fileOf(file ?? '')) !== 1) return [];

  // Two whole squares, as in "g1f3", may be any piece's move.
  const mover = role ?? (file && rank ? undefined : 'p');
  const isPush = mover === 'p' && !file && !text.includes('x');
  return [{ role: mover, file: isPush ? toFile : file, rank, toFile, toRank, promotion }];
}

/** The ways to take a spelling, the likeliest first: "bc4" is a pawn's capture if it can be, else a bishop's move. */
function cluesOf(spelling: string, fen: string, language: Language): Clue[] {
  const text = spelling
    .normalize('NFKC')
    .replace(/Кр|[ФЛСКасехО]/g, (letter) => CYRILLIC[letter] ?? letter)
    .replace(SEPARATORS, '')
    .replace(SUFFIX, '');
  if (/^[O0o]{2,3}$/.test(text)) {
    const rank = turnOf(fen) === 'w' ? '1' : '8';
    return [{ role: 'k', file: 'e', rank, toFile: text.length === 2 ? 'g' : 'c', toRank: rank }];
  }
  const role = text ? roleOf(text.charAt(0), language) : undefined;
  const asPiece = role ? clueFrom(role, text.slice(1), language) : [];
  // "Bc4" means the bishop. Only in text that is all capitals may a B be a file.
  const mayBePawn = !role || /^[a-z]/.test(text) || !/[a-z]/.test(text);
  const asPawn = mayBePawn ? clueFrom(undefined, text, language) : [];
  return /^[a-h]/.test(text) ? [...asPawn, ...asPiece] : [...asPiece, ...asPawn];
}

function fits(square: Square, file: string | undefined, rank: string | undefined): boolean {
  return (!file || square.startsWith(file)) && (!rank || square.endsWith(rank));
}

/** The moves worth putting to the referee, which takes a long time over each. */
function candidatesFor(fen: string, clue: Clue): BoardMove[] {
  const referee = refereeAt(fen);
  const color = referee.turn();
  const whole = `${clue.file}${clue.rank}`;
  const targets = SQUARES.filter((square) => fits(square, clue.toFile, clue.toRank));
  if (isSquare(whole)) {
    if (clue.role && referee.get(whole)?.type !== clue.role) return [];
    return targets.map((to) => ({ from: whole, to: castlingTarget(fen, whole, to) }));
  }
  const origins = referee
    .findPiece({ type: clue.role ?? 'p', color })
    .filter((square) => fits(square, clue.file, clue.rank));
  return targets.flatMap((to) => {
    const attackers = referee.attackers(to, color);
    const pushes = (from: Square): boolean =>
      clue.role === 'p' && fileOf(from) === fileOf(to) && Math.abs(rankOf(from) - rankOf(to)) <= 2;
    return origins.filter((from) => attackers.includes(from) || pushes(from)).map((from) => ({ from, to }));
  });
}

function intendedMove(fen: string, clue: Clue): BoardMove | undefined {
  const to = `${clue.toFile}${clue.toRank}`;
  const origins = refereeAt(fen).findPiece({ type: clue.role ?? 'p', color: turnOf(fen) });
  const [from, rival] = origins.filter((square) => fits(square, clue.file, clue.rank));
  return candidatesFor(fen, clue)[0] ?? (from && !rival && isSquare(to) ? { from, to } : undefined);
}

/** Finds the move that was meant, however loosely it is spelt. */
export function readMove(fen: string, spelling: string, language = ENGLISH): Reading {
  // Nearly every move is standard, and the referee checks that form in half the time.
  const standard = language === ENGLISH && STANDARD.test(spelling) ? tryMove(fen, spelling) : null;
  if (standard) return { kind: 'legal', ply: standard };

  const clues = cluesOf(spelling.trim(), fen, language);
  for (const clue of clues) {
    const options = candidatesFor(fen, clue)
      .flatMap((move) => tryMove(fen, { ...move, promotion: clue.promotion ?? 'q' }) ?? [])
      .filter((ply) => ply.promotion || !clue.promotion);
    const [ply] = options;
    if (!ply) continue;
    if (options.length > 1) return { kind: 'ambiguous', options };
    if (ply.promotion && !clue.promotion) return { kind: 'unfinished', move: { from: ply.from, to: ply.to } };
    return { kind: 'legal', ply };
  }
  const [likeliest] = clues;
  return likeliest ? { kind: 'illegal', move: intendedMove(fen, likeliest) } : { kind: 'unreadable' };
}
