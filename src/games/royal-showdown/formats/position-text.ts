import { InputError } from '../../../engine/core/errors';
import { checkedFen } from '../rules/validate-fen';
import { CHESS960_REFUSAL, isChess960 } from './chess960';
import type { Castling } from './chess960';
import { DASH } from './patterns';

/** Ranks between slashes. Near misses are taken too, so that they can be refused with their reason. */
export const LAYOUT = `(?<!\\w)(?:[pnbrqkPNBRQK\\d]{1,12}(?:/[pnbrqkPNBRQK\\d]{1,12}){5,11}(?![A-Za-z\\d]|/\\w)|(?<![/.])[A-Za-z\\d]{1,8}(?:/[A-Za-z\\d]{1,8}){7}(?= [wb]\\b))`;

const FIELDS = new RegExp(
  `^(?<layout>[A-Za-z\\d/]+)(?: (?<turn>[wbWB]|[Ww]hite|[Bb]lack)\\b)?(?: (?<castling>[KQkqA-Ha-h-]{1,4})(?![\\w]))?` +
    `(?: (?<passed>-|[a-hA-H][1-8]\\b))?(?: (?<quiet>\\d{1,4})\\b(?!\\.)(?: (?<number>\\d{1,4})\\b(?!\\.))?)?(?<rest>.*)`,
);

/** Some programs name a castling right by its rook's file. */
const ROOK_FILES: Readonly<Record<string, string>> = { H: 'K', A: 'Q', h: 'k', a: 'q' };

export interface WrittenPosition {
  /** Six fields, not yet checked. */
  readonly fen: string;
  /** What follows the position on its line: EPD operations, moves or prose. */
  readonly rest: string;
  /** Whether the text said who is to move. */
  readonly hasTurn: boolean;
  readonly castling: Castling;
}

/** The value of an EPD operation, such as `id "mine";`. */
export function operand(operations: string, code: string): string | undefined {
  return new RegExp(`(?:^|; ?)${code} "?([^";]*)`).exec(operations)?.[1];
}

/** Reads a FEN or an EPD line that starts with its layout, in a link's spelling too. Missing fields get defaults. */
export function writtenPosition(line: string): WrittenPosition {
  const spaced = line
    .replace(new RegExp(DASH, 'g'), '-')
    .replace(/^\S+/, (word) => word.replace(/_|%20|\+/g, ' '))
    .replace(/\s+/g, ' ')
    .trim();
  const fields = FIELDS.exec(spaced)?.groups ?? {};
  const rest = (fields.rest ?? '').trim();
  const layout = (fields.layout ?? '').replace(/\/$/, '').replace(/1{2,8}/g, (ones) => String(ones.length));
  const fen = [
    layout,
    (fields.turn ?? 'w').charAt(0).toLowerCase(),
    (fields.castling ?? '-').replace(/[HAha]/g, (file) => ROOK_FILES[file] ?? file),
    (fields.passed ?? '-').toLowerCase(),
    Number(fields.quiet ?? operand(rest, 'hmvc')) || 0,
    Number(fields.number ?? operand(rest, 'fmvn')) || 1,
  ].join(' ');
  return {
    fen,
    rest,
    hasTurn: fields.turn !== undefined,
    castling: { layout, rights: fields.castling ?? '-' },
  };
}

/** Throws the reason if the position is impossible. */
export function readPosition(line: string): string {
  const { fen, rest, hasTurn, castling } = writtenPosition(line.trim());
  if (hasTurn && isChess960(castling)) throw new InputError(CHESS960_REFUSAL);
  if (!hasTurn && /^\S+ [KQkq-]{1,4}(?: |$)/.test(rest)) {
    throw new InputError(`The side to move must be "w" or "b", not "${rest.split(' ', 1).join('')}".`);
  }
  return checkedFen(fen);
}
