import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LocalMatch } from '../../src/engine/match/local-match';
import { moveTimeIn } from '../../src/games/royal-showdown/formats/comments';
import { textOfFile } from '../../src/games/royal-showdown/formats/file-text';
import { reportOn } from '../../src/games/royal-showdown/formats/report';
import { scanGames } from '../../src/games/royal-showdown/formats/scan';
import { search, searchable } from '../../src/games/royal-showdown/formats/search';
import { facingSide, playedPlies, withEndKept, withPly } from '../../src/games/royal-showdown/formats/tree';
import { writeListedGame, writePgn } from '../../src/games/royal-showdown/formats/write-pgn';
import { signedReview } from '../../src/games/royal-showdown/review/annotate';
import { reviewedLine } from '../../src/games/royal-showdown/review/reviewed-line';
import { tryMove } from '../../src/games/royal-showdown/rules/referee';
import { rules } from '../../src/games/royal-showdown/rules/rules';
import { commandsFor } from '../../src/games/royal-showdown/ui/match/commands';
import { recordFor, startTimeline } from '../support/records';
import { runCommand } from '../support/server';
import { gamesIn } from './support';

const pathOf = (name) => `tests/royal-showdown/files/${name}.pgn`;
const read = async (name) => (await textOfFile(readFileSync(pathOf(name)))).text;
const treeOf = (text) => gamesIn(text)[0].tree;
const movesOf = (tree) => writePgn(tree).split('\n\n')[1].replaceAll('\n', ' ');

it.each([
  ['cp1251-names', 'Соколов, Пётр'],
  ['gbk-names', '王小明'],
  ['utf8-with-one-latin1-byte', 'Müller, Jörg'],
])('reads the names in %s', async (name, white) => {
  expect(treeOf(await read(name)).tags.White).toBe(white);
});

it.each(['Peña, José', 'Réti', 'Lefèvre', 'Søren Åse'])('reads %s in a short Latin-1 file', async (name) => {
  const { text } = await textOfFile(Buffer.from(`[White "${name}"]\n\n1. e4 e5 *`, 'latin1'));
  expect(treeOf(text).tags.White).toBe(name);
});

it('reads Russian piece letters', async () => {
  expect(playedPlies(treeOf(await read('cp1251-russian-letters')))).toHaveLength(6);
});

it('names the encoding on the command line, and takes another', async () => {
  const run = async (...flags) =>
    JSON.parse((await runCommand(['chess', 'import', '--json', pathOf('cp1251-names'), ...flags])).stdout);
  expect((await run()).encoding).toBe('windows-1251');
  expect(await run('--encoding', 'latin1')).toMatchObject({
    encoding: 'windows-1252',
    games: [{ tags: { White: 'Ñîêîëîâ, Ï¸òð' } }],
  });
});

it('refuses Chess960 by name, and still drops rights that are only stale', async () => {
  const texts = [
    await read('chess960-no-variant-tag'),
    '1r4kr/pp4pp/8/8/8/8/PP4PP/1R4KR w HBhb - 0 20',
    'r4k1r/pp4pp/8/8/8/8/PP4PP/R4K1R w HAha - 0 20',
    '[FEN "1r3k1r/pp4pp/8/8/8/8/PP4PP/1R3K1R w KQkq - 0 20"]\n20. O-O *',
  ];
  for (const text of texts) expect(reportOn(text).error).toContain('Chess960');
  expect(reportOn('1r3k1r/pp4pp/8/8/8/8/PP4PP/1R3K1R w KQkq - 0 20').games).toHaveLength(1);
});

it('tells 0-0 as a result from castling', async () => {
  const pliesIn = (text) => reportOn(text).games.map(({ plies }) => plies);
  expect(pliesIn(await read('double-forfeit'))).toEqual([2, 0, 6]);
  expect(pliesIn('1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0')).toEqual([8]);
});

it('honours %emt and Orientation', async () => {
  const { nodes } = treeOf(await read('emt-only'));
  expect(nodes.slice(1).map(({ comment }) => moveTimeIn(comment) / 1000)).toEqual([4, 65, 30, 120]);
  expect(facingSide(treeOf(await read('study-orientation-black')))).toBe('b');
});

it('says where and why a review stops', async () => {
  const { game, stopNote } = reviewedLine(treeOf(await read('null-move-main-line')));
  expect([stopNote, game.result]).toEqual([expect.stringMatching(/Black’s move 3.*null move/), '*']);
});

it('adds a signed review to a game’s own notes', () => {
  const game = treeOf(
    '[Annotator "Ada"]\n1. e4 {[%clk 0:05:00] Mine.} (1. d4 d5) 1... f6 $5 1-0\n{Afterword.}',
  );
  const bestLine = [tryMove(game.nodes[1].fen, 'e5')];
  const reviewed = signedReview(game, [
    { verdict: 'best', score: 30 },
    { verdict: 'mistake', score: 120, remark: 'Weak.', bestLine },
  ]);
  expect(reviewed.tags.Annotator).toBe('Ada; Pentacade');
  expect(movesOf(reviewed)).toBe(
    '1. e4 {[%eval 0.30] [%clk 0:05:00] Mine.} (1. d4 d5) 1... f6 $5 {[%eval 1.20] Afterword. Pentacade: Weak.} ' +
      '({Pentacade:} 1... e5) 1-0',
  );
});

it('exports a game that was cut short without its result, and says why', () => {
  expect(movesOf(treeOf('[Result "1-0"]\n1. e4 e5 2. Ke3 Nc6 1-0'))).toBe(
    "1. e4 e5 {Cut short on import: illegal move Ke3 at White's move 2. The whole game ended 1-0.} *",
  );
});

it('keeps moves that are tried at the end of a game out of its main line', () => {
  const original = treeOf('1. e4 e5 1-0');
  const { tree } = withPly(original, 2, tryMove(original.nodes[2].fen, 'Nf3'));
  expect(movesOf(withEndKept(tree, original))).toBe('1. e4 e5 (1... e5 2. Nf3) 1-0');
});

it('exports a whole file, and finds an opening by its ECO code', async () => {
  const text = `${await read('double-forfeit')}\n[ECO "B90"]\n\n1. e4 c5 {Open}`;
  const games = [...scanGames(text)].map(searchable);
  expect(reportOn(games.map(writeListedGame).join(''))).toEqual(reportOn(text));
  expect(search(games, 'najdorf', new Map([['B90', 'Sicilian: Najdorf']]))).toEqual([games[3]]);
});

it('charges a redone move the time that it took', async () => {
  const control = { seconds: 300, increment: 0 };
  const timeline = startTimeline(rules, { clocks: { w: control, b: control } });
  for (const [ply, [from, to]] of ['e2 e4', 'e7 e5', 'g1 f3'].map((move) => move.split(' ')).entries()) {
    timeline.play(ply % 2, { type: 'move', from, to }, 90_000);
  }
  const match = new LocalMatch(rules, recordFor(timeline), { onError: expect.unreachable });
  const session = { match, send: (request) => request() };
  commandsFor(session, match.snapshot()).undo();
  commandsFor(session, match.snapshot()).redo();
  match.close();
  expect(match.snapshot().view).toMatchObject({ clocks: timeline.state.clocks, plies: { length: 3 } });
});
