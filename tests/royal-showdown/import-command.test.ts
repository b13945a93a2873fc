import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { BUILT_COMMAND } from '../support/server';

const folder = mkdtempSync(join(tmpdir(), 'pentacade-chess-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'mate.pgn'), '[White "Zoë"]\n\n1. f3 e5 2. g4 Qh4#', 'utf16le');
writeFileSync(join(folder, 'bad.pgn'), '1. e5');

function chessImport(args, input) {
  const command = [resolve(BUILT_COMMAND), 'chess', 'import', ...args];
  return spawnSync(process.execPath, command, { cwd: folder, input, encoding: 'utf8' });
}

it('prints a line of JSON for each file, under the name that it was given', () => {
  const { status, stdout } = chessImport(['--json', 'bad.pgn', './mate.pgn', 'none.pgn', '.']);
  const fen = 'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3';
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { file: 'bad.pgn', error: "Game 1: illegal move e5 at White's move 1." },
    { file: './mate.pgn', games: [{ tags: { White: 'Zoë' }, plies: 4, fen, result: '0-1' }] },
    { file: 'none.pgn', error: 'There is no such file.' },
    { file: '.', error: 'This is a folder, not a file.' },
  ]);
  expect(status).toBe(1);
});

it('reads standard input, and succeeds when every game is sound', () => {
  const { status, stdout } = chessImport(['-'], '1. e4 *');
  expect(stdout).toContain('-: 1 game\n');
  expect(status).toBe(0);
});
