import { readFile, stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { InputError, messageOf } from '../engine/core/errors';
import { replay } from '../engine/core/record';
import { checkRecordSize, gameOfRecord, parseRecordFile, readRecord } from '../engine/core/record-reader';
import { decodeText } from '../engine/storage/decode-text';
import { gameNamed } from './arguments';

interface Verdict {
  readonly game: string;
  readonly moves: number;
  readonly hash: string;
  readonly summary: string;
  readonly finished: boolean;
}

async function readBytes(file: string): Promise<Uint8Array> {
  const found = await stat(file).catch(() => null);
  if (!found || found.isDirectory()) throw new InputError(`There is no file called ${JSON.stringify(file)}.`);
  checkRecordSize(found.size);
  return readFile(file);
}

async function verify(file: string): Promise<Verdict> {
  const data = parseRecordFile(await decodeText(await readBytes(file)));
  const { rules } = gameNamed(gameOfRecord(data));
  const record = readRecord(rules, data);
  const { summary, result } = rules.standing(replay(rules, record).state);
  return {
    game: record.game,
    moves: record.moves.length,
    hash: record.hash,
    summary,
    finished: result !== null,
  };
}

async function run(file: string, { json }: { json?: boolean }): Promise<void> {
  try {
    const verdict = await verify(file);
    const { game, moves, hash, summary } = verdict;
    if (json) console.log(JSON.stringify({ ok: true, ...verdict }));
    else console.log(`${game}: ${moves} moves lead to ${hash} (${summary}).`);
  } catch (error) {
    if (json) console.log(JSON.stringify({ ok: false, error: messageOf(error) }));
    throw error;
  }
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description("play a record's moves again, and check that they lead to its state and hash")
    .argument('<file>', 'an exported save, or a record written by "sim --save"')
    .option('--json', 'print one line of JSON')
    .action(run);
}
