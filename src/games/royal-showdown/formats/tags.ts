import { endOf, matchFrom } from './patterns';

export type Tags = Readonly<Record<string, string>>;

export interface Tag {
  readonly name: string;
  readonly value: string;
  readonly end: number;
}

/** The tags that every exported game has, in their order. */
export const ROSTER = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result'];

const KNOWN = [...ROSTER, 'FEN', 'SetUp', 'Variant', 'ECO', 'Opening', 'WhiteElo', 'BlackElo', 'TimeControl'];
const SPELLINGS = new Map(KNOWN.map((name) => [name.toLowerCase(), name]));

const QUOTE = `["“”„‟«»″'‘’]`;
const NAME = '\\[[ \\t]*(\\w[\\w-]{0,63}):?';
const CLOSE = '[ \\t]*\\]';

/** The standard form first; then stray or curled quotes, a wrapped line, no quotes, and a lost bracket. */
const FORMS = [
  `${NAME}\\s{0,9}"((?:[^"\\\\\\n]|\\\\.){0,4000})"${CLOSE}`,
  `${NAME}\\s{0,9}${QUOTE}(.{0,1000}?)${QUOTE}${CLOSE}`,
  `${NAME}\\s{0,9}${QUOTE}([^"[\\]]{0,1000})${QUOTE}${CLOSE}`,
  `\\[(${KNOWN.join('|')})[ \\t]+"?([^"[\\]\\n]{0,1000})"?(?:\\]|$)`,
].map((form) => new RegExp(form, 'ymi'));

/** The tag whose opening bracket is at `index`, if it is one. */
export function tagAt(text: string, index: number): Tag | null {
  for (const form of FORMS) {
    const match = matchFrom(form, text, index);
    if (!match) continue;
    const [, name = '', value = ''] = match;
    return {
      name: SPELLINGS.get(name.toLowerCase()) ?? name,
      value: value.replace(/\\(["\\])/g, '$1').replaceAll('\n', ' '),
      end: endOf(match),
    };
  }
  return null;
}

export function tagText(name: string, value: string): string {
  const escaped = value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/["\\]/g, '\\$&');
  return `[${name.replaceAll('-', '_')} "${escaped}"]`;
}

/** A tag's value without the question marks that stand for the unknown; '' if nothing is known. */
export function known(value: string | undefined): string {
  return (value ?? '').replace(/\.\?\?/g, '').replace(/^[?\s-]*$/, '');
}
