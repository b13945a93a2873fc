import { keysOf } from '../../../engine/core/arrays';
import { GLYPH, glyphCode } from './glyphs';
import { DASH, LINE_COMMENT, RESULT } from './patterns';

const LETTER = '[\\p{L}\\d♔-♟]';
const CASTLING = `[O0o]${DASH}?[O0o](?:${DASH}?[O0o])?(?!\\d)`;
/** Letters and digits, with the marks that stand inside a move: a dash, a colon, or a promotion's. */
const WORD = `(?:[♔-♟] )?${LETTER}+(?:(?:${DASH}|[:×'’@]|(?<=[18])[=/](?=[\\p{L}♔-♟]))${LETTER}+){0,8}(?:(?<=[18])=?\\([QRBN]\\))?`;

/** In the order in which they are tried. Whatever matches none of them is punctuation. */
const PATTERNS = {
  comment: `\\{[^}]*\\}|${LINE_COMMENT}|\\[%[^[\\]]*\\]`,
  unclosed: '\\{',
  aside: '\\((?:e\\.? ?p\\.?|D)\\)|e\\.? ?p\\b',
  open: '\\(',
  close: '\\)',
  result: RESULT,
  pass: `(?<![+\\w])(?:--(?![-+])|Z0|0000|@@@@|<>|null\\b)`,
  glyph: `\\$\\d{1,3}|${GLYPH}|T?N(?=[\\s)]|$)(?! [a-h][1-8])`,
  number: `(?!${CASTLING})\\d+(?![\\p{L}\\d]*\\p{L}{4})(?: ?[.…]+)?`,
  word: `${CASTLING}(?!\\p{L})|${WORD}(?:(?<=[36]e)\\.p)?`,
} as const;

export type TokenKind = keyof typeof PATTERNS;

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly index: number;
}

const KINDS = keysOf(PATTERNS);
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join('|'), 'gu');

export function tokensOf(movetext: string): Token[] {
  const tokens: Token[] = [];
  for (const match of movetext.matchAll(TOKEN)) {
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined);
    if (kind && kind !== 'aside') tokens.push({ kind, text: match[0], index: match.index });
    if (kind === 'unclosed') break;
  }
  return tokens;
}

export function commentOf({ text }: Token): string {
  const inner = text.startsWith('{') ? text.slice(1, -1) : text.replace(/^;|^%.*/, '');
  return inner.replace(/\s+/g, ' ').trim();
}

export function glyphOf({ text }: Token): number | undefined {
  return text.startsWith('$') ? Number(text.slice(1)) : glyphCode(text);
}
