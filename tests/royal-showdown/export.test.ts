import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../src/engine/core/rng';
import { greedy, random } from '../../src/games/royal-showdown/bots/simple';
import { clockIn } from '../../src/games/royal-showdown/formats/comments';
import { treeOfMatch } from '../../src/games/royal-showdown/formats/match-tree';
import { nodeOf, ROOT, withPly } from '../../src/games/royal-showdown/formats/tree';
import { writePgn } from '../../src/games/royal-showdown/formats/write-pgn';
import { START } from '../../src/games/royal-showdown/rules/board';
import { legalPlies } from '../../src/games/royal-showdown/rules/referee';
import { rules } from '../../src/games/royal-showdown/rules/rules';
import { clocksOf, gamesIn, matchAfter, playSan } from './support';

const PGN_EXTRACT = ['/usr/games/pgn-extract', '/usr/bin/pgn-extract'].find((path) => existsSync(path));
const STARTS = [START, 'r3k2r/1P4p1/8/8/3Pp3/8/1p6/R3K2R b KQkq d3 0 20'];

function randomMatch({ seed, fen, length, names, clocks }) {
  const rng = Rng.from(String(seed), 'game');
  const timeline = matchAfter('', { fen, clocks });
  while (timeline.log.length < length && !timeline.state.ending) {
    const [seat] = rules.waitingOn(timeline.state);
    const bot = rng.pick([random, greedy]);
    timeline.play(seat, bot.choose({ view: timeline.state, seat, rng }), rng.between(0, 9000));
  }
  return treeOfMatch(timeline.state, {
    setup: timeline.origin.setup,
    players: names.map((name) => ({ name })),
  });
}

function annotated(match, seed, comments) {
  const rng = Rng.from(String(seed), 'notes');
  let tree = match;
  for (const comment of comments) {
    // Never after the last move, where a new one would lengthen the game itself.
    const from = rng.between(0, tree.nodes.length - 1);
    const plies = from === match.nodes.length - 1 ? [] : legalPlies(nodeOf(tree, from).fen);
    if (plies.length === 0) continue;
    const { tree: grown, id } = withPly(tree, from, rng.pick(plies));
    const node = { ...nodeOf(grown, id), comment, glyphs: [rng.between(1, 139)] };
    tree = { ...grown, nodes: grown.nodes.with(id, node) };
  }
  return tree;
}

/** Nodes are numbered in the order of reading, so trees are compared by their shape. */
function shapeOf(tree, id = ROOT) {
  const { fen, ply, comment, glyphs, children } = nodeOf(tree, id);
  return { fen, san: ply?.san, comment, glyphs, next: children.map((child) => shapeOf(tree, child)) };
}

const awkward = fc.constantFrom(
  '"',
  '\\',
  ']',
  '[',
  '(',
  ')',
  ';',
  '%',
  '1-0',
  '<p>',
  '&quot;',
  'é',
  '“',
  '王',
  ' ',
);
const text = fc.string({
  unit: fc.oneof(awkward, fc.constantFrom('a', 'K', '1', '.')),
  maxLength: 24,
  size: 'max',
});
const comment = text.map((words) => words.replace(/\s+/g, ' ').trim());

const games = fc
  .record({
    seed: fc.nat(),
    fen: fc.constantFrom(...STARTS),
    length: fc.nat(160),
    names: fc.tuple(text, text),
    clocks: fc.constantFrom(null, clocksOf(300, 2), { w: clocksOf(4000).w, b: clocksOf(90).b }),
    comments: fc.array(comment, { maxLength: 12 }),
  })
  .map((plan) => annotated(randomMatch(plan), plan.seed, plan.comments));

describe('export', () => {
  it('is read back as the same game', () => {
    fc.assert(
      fc.property(games, (game) => {
        const pgn = writePgn(game);
        const [{ tree, problems }, ...others] = gamesIn(pgn);
        expect([problems, others]).toEqual([[], []]);
        expect(tree).toMatchObject({ tags: game.tags, result: game.result });
        expect(shapeOf(tree)).toEqual(shapeOf(game));
        expect(writePgn(tree)).toBe(pgn);
      }),
    );
  });

  it.skipIf(!PGN_EXTRACT)('is read by pgn-extract without complaint', () => {
    const check = (input) => spawnSync(PGN_EXTRACT, ['--quiet', '-s'], { input, encoding: 'utf8' });
    const { stdout, stderr } = check(fc.sample(games, 40).map(writePgn).join(''));
    expect(stderr).toBe('');
    expect(stdout.match(/^\[Event /gm)).toHaveLength(40);
    expect(check('1. e4 Ke7 *').stderr).toContain('Ke7');
  });

  it('gives the seven tags, the time control, the clocks and how it ended', () => {
    const timeline = playSan(matchAfter('', { clocks: clocksOf(180, 2) }), 'e4 e5 d4', 4250);
    timeline.play(1, { type: 'flag' }, 180_000);
    const players = [{ name: 'Ada' }, { name: 'Bo' }];
    const tree = treeOfMatch(timeline.state, {
      setup: timeline.origin.setup,
      players,
      startedAt: new Date(2026, 2, 7),
    });
    expect(writePgn(tree).split('\n')).toEqual([
      '[Event "Casual game"]',
      '[Site "Pentacade"]',
      '[Date "2026.03.07"]',
      '[Round "-"]',
      '[White "Ada"]',
      '[Black "Bo"]',
      '[Result "1-0"]',
      '[TimeControl "180+2"]',
      '[Termination "time forfeit"]',
      '',
      '1. e4 {[%clk 0:03:00]} 1... e5 {[%clk 0:03:00]} 2. d4 {[%clk 0:02:57.7]} 1-0',
      '',
      '',
    ]);
    expect(clockIn(tree.nodes[3].comment)).toBe(177_700);
  });
});
