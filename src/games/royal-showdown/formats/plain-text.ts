import { InputError } from '../../../engine/core/errors';

export const MAX_PGN_BYTES = 50_000_000;

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    minus: '−',
    hellip: '…',
    frac12: '½',
    times: '×',
    ldquo: '“',
    rdquo: '”',
    lsquo: '‘',
    rsquo: '’',
  }),
);

const STARTS_WITH_MARKUP = /^\s*<(?:!doctype|html|head|meta|body|pre|div|p|span|code|table)\b/i;
/** The first tag pair, with what shows how it has travelled: a mail's quoting, or a web page's markup. */
const FIRST_TAG =
  /(?<quoted>^>[> ]{0,9})?\[\w{1,30} (?:(?<entity>&quot;|&#0?34;)|"(?:[^"\r\n]*"\](?<markup> ?<))?)/m;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|\ufe0e|\ufe0f/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const ODD_LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const DOS_END_OF_FILE = '\u001a';
const SAMPLE_LENGTH = 4000;

export function checkPgnSize(bytes: number): void {
  if (bytes > MAX_PGN_BYTES) {
    throw new InputError(`This is over the limit of ${MAX_PGN_BYTES / 1e6} MB. Split it into smaller files.`);
  }
}

function entityText(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
  const code = Number(name.replace('#', '0'));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

function withoutMarkup(html: string): string {
  return html
    .replace(/<\/?(?:br|p|div|pre|li|tr|h\d|title)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<[!/a-z][^<>]*>/gi, '')
    .replace(/&(#?\w{1,8});/g, entityText);
}

/** Undoes what editors, mail and web pages do to text. Punctuation is left as it is, for comments and names. */
export function plainText(raw: string): string {
  const sample = raw.slice(0, SAMPLE_LENGTH);
  const { quoted, entity, markup } = FIRST_TAG.exec(sample)?.groups ?? {};
  const isWebPage = Boolean(entity ?? markup) || STARTS_WITH_MARKUP.test(sample);
  const text = (isWebPage ? withoutMarkup(raw) : raw)
    .replace(ODD_LINE_END, '\n')
    .replace(INVISIBLE, '')
    .replace(ODD_SPACE, ' ')
    .replaceAll(DOS_END_OF_FILE, '');
  return quoted ? text.replace(/^>[> ]*/gm, '') : text;
}
