import type { Score } from '../rules/endings';

/* Pieces of regular expressions that the scanner and the tokeniser must agree on. */

export const DASH = '[-‐‑‒–—―−]';

const HALF = '(?:1[/⁄]2|½|0[.,]5)';
const VERSUS = ` ?(?:${DASH}{1,2}|:) ?`;
const SCORE = `1${VERSUS}[0O]|[0O]${VERSUS}1|${HALF}${VERSUS}${HALF}|1/2|½`;

/** The guards keep out castling with zeros, dates, and a move number that follows a dash. */
export const RESULT = `(?<![\\w/:]|[0O]${DASH})(?:${SCORE})(?![\\w/:]|${DASH}|\\.\\d)|(?<![^\\s})])\\*(?!\\S)`;

/** The result of a game that both sides lost. It is spelt like castling. */
export const DOUBLE_FORFEIT = new RegExp(`^0${VERSUS}0$`);

/** Enough of a move to tell it from a word. */
export const MOVE_SHAPE = `(?:(?:[A-Znbrqk♔-♟] ?|[КСФЛ]р?)?[a-h]?[1-8]?(?:[x:×]|${DASH})?[a-hA-Hасе][1-8]|[O0o]${DASH}[O0o])`;

/** A semicolon starts a comment, except where someone lists moves as in "1. e4 e5; 2. Nf3". */
export const LINE_COMMENT = `(?:(?<!\\S);|;(?! ?\\d+\\. ?${MOVE_SHAPE})|(?<![^\\n])%)[^\\n]*`;

export function scoreFrom(text: string): Score {
  const trimmed = text.trim();
  if (new RegExp(`^${HALF}`).test(trimmed)) return '1/2-1/2';
  if (new RegExp(`^1${VERSUS}[0O]$`).test(trimmed)) return '1-0';
  return new RegExp(`^[0O]${VERSUS}1$`).test(trimmed) ? '0-1' : '*';
}

/** Runs a sticky or global pattern from an index. */
export function matchFrom(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}
