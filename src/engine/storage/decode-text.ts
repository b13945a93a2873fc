// This is the browser's own decoder. On Node it replaces one that lacks part of Windows-1252.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { maxBy } from 'es-toolkit';
import { InputError } from '../core/errors';

export interface Encoding {
  /** As the WHATWG Encoding Standard spells it. */
  readonly name: string;
  readonly script: string;
  /** The detector's name for it, where that differs. */
  readonly alias?: string;
}

/** The encodings that are detected, and that a player can choose from. */
export const ENCODINGS: readonly Encoding[] = [
  { name: 'windows-1252', script: 'Western European' },
  { name: 'windows-1250', script: 'Central European' },
  { name: 'windows-1251', script: 'Cyrillic' },
  { name: 'koi8-r', script: 'Cyrillic' },
  { name: 'ibm866', script: 'Cyrillic' },
  { name: 'windows-1253', script: 'Greek' },
  { name: 'windows-1254', script: 'Turkish' },
  { name: 'windows-1255', script: 'Hebrew' },
  { name: 'windows-1256', script: 'Arabic' },
  { name: 'windows-1257', script: 'Baltic' },
  { name: 'gb18030', script: 'Simplified Chinese' },
  { name: 'big5', script: 'Traditional Chinese' },
  { name: 'shift_jis', script: 'Japanese', alias: 'cp932' },
  { name: 'euc-kr', script: 'Korean', alias: 'cp949' },
  { name: 'utf-8', script: 'Unicode' },
  { name: 'utf-16le', script: 'Unicode', alias: 'utf-16-le' },
  { name: 'utf-16be', script: 'Unicode', alias: 'utf-16-be' },
];

const USUAL_CODE_PAGE = 'windows-1252';
/** Latin code pages score almost alike on a few names, and the usual one is then the best guess. */
const USUAL_ADVANTAGE = 1.25;

export function isUnicode(encoding: string): boolean {
  return encoding.startsWith('utf-');
}

/** The standard name for any label, such as "cp1251" or "latin1". */
export function encodingNamed(label: string): string {
  const name = normalizeEncoding(ENCODINGS.find(({ alias }) => alias === label.toLowerCase())?.name ?? label);
  if (name && name !== 'replacement') return name;
  throw new InputError(`There is no encoding ${JSON.stringify(label)}. Try utf-8, windows-1251 or gbk.`);
}

/** A byte that the encoding does not allow becomes U+FFFD, and spoils nothing else. */
export function decodeAs(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** The detector rules UTF-8 out for one stray byte, though other encodings seldom look like it by chance. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const marks = decodeAs(bytes, 'utf-8').replace(/[^\0\P{ASCII}]+/gu, '');
  return marks.replace(/[\0\ufffd]/g, '').length * 2 >= marks.length;
}

export async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const certain = getBOMEncoding(bytes) ?? (isMostlyUtf8(bytes) && 'utf-8');
  if (certain) return certain;
  const { detectAll } = await import('jschardet');
  const detectEncodings = ENCODINGS.map(({ name, alias }) => alias ?? name);
  const guesses = detectAll(bytes, { detectEncodings, minimumThreshold: 0 });
  const best = maxBy(guesses, ({ encoding, confidence }) => {
    return confidence * (encoding?.toLowerCase() === USUAL_CODE_PAGE ? USUAL_ADVANTAGE : 1);
  });
  return encodingNamed(best?.encoding ?? USUAL_CODE_PAGE);
}

export async function decodeText(bytes: Uint8Array): Promise<string> {
  return decodeAs(bytes, await detectEncoding(bytes));
}
