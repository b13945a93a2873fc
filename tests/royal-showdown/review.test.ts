import { Chess } from 'chess.js';
import { expect, it } from 'vitest';
import { Analyst } from '../../src/games/royal-showdown/bots/analyst';
import { writePgn } from '../../src/games/royal-showdown/formats/write-pgn';
import { annotated, plainGame } from '../../src/games/royal-showdown/review/annotate';
import { correctInHindsight } from '../../src/games/royal-showdown/review/hindsight';
import { ideaOf } from '../../src/games/royal-showdown/review/ideas';
import { judge } from '../../src/games/royal-showdown/review/judgement';
import { materialWonBy, playedOut } from '../../src/games/royal-showdown/review/material-won';
import { accuracyOf, verdictOn } from '../../src/games/royal-showdown/review/verdicts';
import { START } from '../../src/games/royal-showdown/rules/board';

const analyst = new Analyst({ hint: 5000, review: 2000, secondLook: 4000 });
const lineOf = (fen, moves) => playedOut(fen, moves.split(' '));
const scored = (best, played, isForced = false) => ({
  best: { score: best },
  played: { score: played },
  isForced,
});

function fenAfter(moves) {
  const referee = new Chess();
  for (const san of moves.split(' ')) referee.move(san);
  return referee.fen();
}

function judgementOf(fen, san) {
  return judge({ fen, ply: null }, analyst.assess({ start: fen, plies: [] }, lineOf(fen, san)[0]));
}

it('judges a move by the chances that it gives away, so a pawn matters less in a won game', () => {
  const losses = [
    [20, 20],
    [20, 0],
    [20, -60],
    [20, -130],
    [20, -300],
    [1200, 880],
  ];
  expect(losses.map(([best, played]) => verdictOn(scored(best, played)))).toEqual([
    'best',
    'good',
    'inaccuracy',
    'mistake',
    'blunder',
    'good',
  ]);
  expect([verdictOn(scored(20, -60), true), verdictOn(scored(20, -300), true)]).toEqual(['book', 'blunder']);
});

it('looks again at the moves that a later score belies, and stops at one that it bears out', async () => {
  const assessments = [scored(0, 0), scored(0, 0), scored(0, 0), scored(300, 300)];
  const secondLooks = { 2: scored(10, -300) };
  expect(await correctInHindsight(assessments, async (index) => secondLooks[index])).toBe(2);
  expect(assessments.map((assessment) => verdictOn(assessment))).toEqual(['best', 'best', 'blunder', 'best']);
});

it('gives full accuracy to best moves, less for a blunder, and none for forced moves alone', () => {
  const sound = Array.from({ length: 19 }, () => scored(0, 0));
  expect(accuracyOf(sound)).toBeCloseTo(100);
  expect(accuracyOf([...sound, scored(0, -900)])).toBeLessThan(85);
  expect(accuracyOf([scored(0, 0, true)])).toBeNull();
});

it.each([
  [fenAfter('e4 e5 Bc4 Nc6 Qh5'), 'Nf6', 'blunder', 'It allows Qxf7#, checkmate.'],
  [fenAfter('e4 e5 Bc4 Nc6 Qh5 Nf6'), 'Qe2', 'blunder', 'It misses a mate in 1.'],
  ['r3k3/pp6/8/3N4/8/8/PP6/4K3 b - - 0 1', 'a6', 'blunder', 'It lets Nc7+ fork rook and king.'],
  ['7k/8/8/6K1/8/8/8/5Q2 w - - 0 1', 'Qf7', 'blunder', 'It is stalemate, and only a draw.'],
  [fenAfter('e4 e5 Nf3 Qg5'), 'a3', 'blunder', 'It misses the chance to win the queen.'],
  ['r3k3/pp6/8/8/8/1Q6/PPP2PPP/RNB1K1NR w - - 0 1', 'Qb6', 'mistake', 'It loses the queen after axb6.'],
  [
    fenAfter('e3 e5 Qe2 d5 Qd3 e4 Qxd5 Qxd5 a3 Nc6 a4 Bg4 a5 Nb4'),
    'a6',
    'blunder',
    'It allows Nxc2#, checkmate.',
  ],
  ['r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1', 'Qg8+', 'brilliant', 'A sacrifice that forces mate in 2.'],
  [fenAfter('e4 e5'), 'Nf3', expect.stringMatching(/best|good/), 'It attacks the pawn on e5.'],
  ['7k/8/8/8/8/8/r7/K6r w - - 0 1', 'Kxa2', 'forced', 'There was no other move.'],
])('explains %s, %s', (fen, san, verdict, remark) => {
  expect(judgementOf(fen, san)).toMatchObject({ verdict, remark });
});

it('names what a line wins, leaving out even trades', () => {
  const fen = fenAfter('e4 e5 Nf3 Nc6 Bb5 a6');
  expect(materialWonBy(lineOf(fen, 'Bxc6 dxc6 Nxe5'))).toEqual({ net: 1, words: 'a pawn' });
  expect(materialWonBy(lineOf(fen, 'Nxe5 Nxe5'))).toEqual({ net: -2, words: 'a knight for a pawn' });
});

it('hints at the winning move, and says what it does', () => {
  const start = 'r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1';
  const { moves, score } = analyst.suggest({ start, plies: [] });
  expect(ideaOf(start, playedOut(start, moves), score)).toMatch(/^forks rook and king$/);
});

it('writes its marks, scores and better lines into the game', () => {
  const plies = lineOf(START, 'f3 e5 g4 Qh4#');
  const game = plainGame({ tags: {}, result: '0-1' }, START, plies);
  const judgements = plies.map((ply, index) =>
    judge(game.nodes[index], analyst.assess({ start: START, plies: plies.slice(0, index) }, ply)),
  );
  const pgn = writePgn(annotated(game, judgements)).replace(/\s+/g, ' ');
  expect(pgn).toMatch(
    /2\. g4 \$4 \{\[%eval #-1\] It allows Qh4#, checkmate\.\} \(2\. \S+ .*\) 2\.\.\. Qh4# 0-1/,
  );
});
