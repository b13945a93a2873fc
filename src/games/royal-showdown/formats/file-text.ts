import { InputError } from '../../../engine/core/errors';
import { decodeAs, detectEncoding, isUnicode } from '../../../engine/storage/decode-text';
import { checkPgnSize, plainText } from './plain-text';
import { readGame } from './read-game';
import { scanGames } from './scan';

/** As Windows-1252 spells their first bytes. */
const SIGNATURES = [
  { start: 'PK\u0003\u0004', kind: 'a zip archive or a Word document' },
  { start: '%PDF', kind: 'a PDF' },
  { start: '{\\rtf', kind: 'a rich text document' },
  { start: '\u001f‹', kind: 'a gzip archive' },
  { start: '(µ/ý', kind: 'a Zstandard archive' },
];
const SAMPLE_BYTES = 4000;
const RUSSIAN = 'windows-1251';

export interface FileText {
  readonly text: string;
  readonly encoding: string;
}

function readableMoves(bytes: Uint8Array, encoding: string): number {
  const [first] = scanGames(plainText(decodeAs(bytes.subarray(0, SAMPLE_BYTES), encoding)));
  return (first && readGame(first).tree?.nodes.length) ?? 0;
}

/** Russian piece letters are too few for a detector, but they show themselves by making legal moves. */
async function encodingOf(bytes: Uint8Array): Promise<string> {
  const detected = await detectEncoding(bytes);
  if (isUnicode(detected)) return detected;
  return readableMoves(bytes, RUSSIAN) > readableMoves(bytes, detected) ? RUSSIAN : detected;
}

/** The text of a file, in the chosen encoding or the likeliest. Throws for a file that is too big, or is not text. */
export async function textOfFile(bytes: Uint8Array, chosen?: string): Promise<FileText> {
  checkPgnSize(bytes.length);
  const opening = decodeAs(bytes.subarray(0, SAMPLE_BYTES), 'windows-1252');
  const kind = SIGNATURES.find(({ start }) => opening.startsWith(start))?.kind;
  if (kind) throw new InputError(`This is ${kind}. Paste the games from it, or save them as plain text.`);
  const encoding = chosen ?? (await encodingOf(bytes));
  const text = decodeAs(bytes, encoding);
  if (text.slice(0, SAMPLE_BYTES).replace(/\0+$/, '').includes('\0')) {
    throw new InputError('This is not a text file. Export the games from your database as PGN.');
  }
  return { text, encoding };
}
