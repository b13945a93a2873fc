import { readFileSync } from 'node:fs';
import { plainText } from '../../src/games/royal-showdown/formats/plain-text';
import { writtenPosition } from '../../src/games/royal-showdown/formats/position-text';
import type { WrittenPosition } from '../../src/games/royal-showdown/formats/position-text';

/** The positions of a test suite, one a line, each with its operations. */
export function readSuite(file: string): WrittenPosition[] {
  const lines = plainText(readFileSync(file, 'utf8')).split('\n');
  return lines.filter((line) => line.includes('/') && !line.startsWith('#')).map(writtenPosition);
}
