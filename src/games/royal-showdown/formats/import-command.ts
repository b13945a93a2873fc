import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../../engine/core/errors';
import { counted } from '../../../engine/core/text';
import { encodingNamed, isUnicode } from '../../../engine/storage/decode-text';
import { textOfFile } from './file-text';
import { checkPgnSize } from './plain-text';
import { reportOn } from './report';
import type { GameReport, Report } from './report';
import { known } from './tags';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This file may not be read.',
};

/** Read as a stream, so that a pipe is held to the limit as a file is. */
async function readBytes(file: string): Promise<Uint8Array> {
  const source: AsyncIterable<Uint8Array> = file === '-' ? process.stdin : createReadStream(file);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    checkPgnSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function reportOnFile(file: string, chosen?: string): Promise<Report & { encoding?: string }> {
  try {
    const { text, encoding } = await textOfFile(await readBytes(file), chosen);
    return isUnicode(encoding) ? reportOn(text) : { encoding, ...reportOn(text) };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    return { error: FILE_FAULTS[String(error.code)] ?? error.message };
  }
}

/** A terminal would obey the control codes in a name. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

function describe({ tags, plies, fen, result }: GameReport): string {
  const players = `${known(tags.White) || '?'} - ${known(tags.Black) || '?'}`;
  return printable(`  ${players}, ${result}, ${plies} plies: ${fen}`);
}

async function run(files: readonly string[], options: { json?: boolean; encoding?: string }): Promise<void> {
  const { json } = options;
  const chosen = options.encoding === undefined ? undefined : encodingNamed(options.encoding);
  for (const file of files) {
    const report = await reportOnFile(file, chosen);
    const errors = 'error' in report ? [report.error] : (report.errors ?? []);
    if (errors.length > 0) process.exitCode = 1;
    if (json) {
      console.log(JSON.stringify({ file, ...report }));
      continue;
    }
    if (!chosen && report.encoding) {
      console.error(
        printable(`note: ${file}: read as ${report.encoding}. If names look wrong, use --encoding.`),
      );
    }
    if ('games' in report) {
      const { length } = report.games;
      console.log([`${file}: ${counted(length, 'game')}`, ...report.games.map(describe)].join('\n'));
    }
    for (const error of errors) console.error(printable(`error: ${file}: ${error}`));
  }
}

export function addImportCommand(chess: Command): void {
  chess
    .command('import')
    .description('read PGN, FEN or EPD files, check every move, and print where each game ends')
    .argument('<files...>', 'files in any common encoding; - is standard input')
    .option('--json', 'print a line of JSON for each file')
    .option('--encoding <name>', 'read the files in this encoding, such as windows-1251 (default: detect it)')
    .action(run);
}
