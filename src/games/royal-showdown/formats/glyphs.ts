import { DASH } from './patterns';

interface Glyph {
  /** Its number in PGN, as in `$14`. */
  readonly code: number;
  /** The first is how it is shown. */
  readonly spellings: readonly string[];
  readonly meaning: string;
}

const GLYPHS: readonly Glyph[] = [
  { code: 1, spellings: ['!'], meaning: 'good move' },
  { code: 2, spellings: ['?'], meaning: 'mistake' },
  { code: 3, spellings: ['!!', '‼'], meaning: 'brilliant move' },
  { code: 4, spellings: ['??', '⁇'], meaning: 'blunder' },
  { code: 5, spellings: ['!?', '⁉'], meaning: 'interesting move' },
  { code: 6, spellings: ['?!', '⁈'], meaning: 'dubious move' },
  { code: 7, spellings: ['□'], meaning: 'only move' },
  { code: 10, spellings: ['='], meaning: 'equal position' },
  { code: 13, spellings: ['∞', '~'], meaning: 'unclear position' },
  { code: 14, spellings: ['+=', '+/=', '⩲'], meaning: 'White is slightly better' },
  { code: 15, spellings: ['=+', '=/+', '⩱'], meaning: 'Black is slightly better' },
  { code: 16, spellings: ['±', '+/-'], meaning: 'White is better' },
  { code: 17, spellings: ['∓', '-/+'], meaning: 'Black is better' },
  { code: 18, spellings: ['+−', '+-', '+--'], meaning: 'White is winning' },
  { code: 19, spellings: ['−+', '-+', '--+'], meaning: 'Black is winning' },
  { code: 22, spellings: ['⨀', '⊙'], meaning: 'zugzwang' },
  { code: 32, spellings: ['⟳'], meaning: 'lead in development' },
  { code: 36, spellings: ['↑'], meaning: 'initiative' },
  { code: 40, spellings: ['→'], meaning: 'attack' },
  { code: 44, spellings: ['=/∞', '=∞', '©'], meaning: 'compensation' },
  { code: 132, spellings: ['⇆', '⇄'], meaning: 'counterplay' },
  { code: 138, spellings: ['⊕'], meaning: 'time trouble' },
  { code: 140, spellings: ['∆', 'Δ'], meaning: 'with the idea' },
  { code: 142, spellings: ['⌓'], meaning: 'better is' },
  { code: 146, spellings: ['N', 'TN'], meaning: 'novelty' },
];

const CODES = new Map(
  GLYPHS.flatMap(({ code, spellings }) => spellings.map((text) => [text, code] as const)),
);
const DASHES = new RegExp(DASH, 'g');

/** Any glyph that is not a letter, the longest first. */
export const GLYPH = [...CODES.keys()]
  .filter((text) => !/[A-Z−]/.test(text))
  .sort((a, b) => b.length - a.length)
  .map((text) => text.replace(/[+?]/g, '\\$&').replaceAll('-', DASH))
  .join('|');

export function glyphCode(text: string): number | undefined {
  return CODES.get(text.replace(DASHES, '-'));
}

export function describeGlyph(code: number): { symbol: string; meaning: string } {
  const glyph = GLYPHS.find((candidate) => candidate.code === code);
  return { symbol: glyph?.spellings[0] ?? `$${code}`, meaning: glyph?.meaning ?? `annotation ${code}` };
}

/** Whether it judges the move, and so is written against it, rather than the position. */
export function judgesTheMove(code: number): boolean {
  return code >= 1 && code <= 6;
}
