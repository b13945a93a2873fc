import { base64urlnopad } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import { checksumOf } from './puzzle';
import type { Puzzle } from './puzzle';

/** Apart from the reader, so that only the workshop loads the compressor. */
export function codeOfPuzzle(puzzle: Puzzle): string {
  const body = base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(puzzle)), { level: 9 }));
  return body + checksumOf(body);
}
