import { expect, it } from 'vitest';
import { isRepeated } from '../../src/games/royal-showdown/bots/board/draws';
import { positionAt } from '../../src/games/royal-showdown/bots/board/fen';
import { legalMoves, moveNamed } from '../../src/games/royal-showdown/bots/board/legal';
import { moveText } from '../../src/games/royal-showdown/bots/board/moves';
import { Engine } from '../../src/games/royal-showdown/bots/search/engine';
import { movesToMate } from '../../src/games/royal-showdown/bots/search/scores';
import { allot } from '../../src/games/royal-showdown/bots/search/time-management';
import { START } from '../../src/games/royal-showdown/rules/board';

const newEngine = () => new Engine({ tableBits: 16 });
const search = (fen, limits = { nodes: 20_000 }) => newEngine().search(positionAt(fen), limits);

it.each([
  ['on the back rank', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'a1a8', 1],
  ['by promoting to a knight', '6br/5Ppk/6pp/8/8/8/8/K7 w - - 0 1', 'f7f8n', 1],
  ['on the hundredth quiet ply', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80', 'a1a8', 1],
  ['by smothering', 'r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1', 'g5f7', 4],
])('mates %s', (_, fen, move, moves) => {
  const finding = search(fen);
  expect([moveText(finding.move), movesToMate(finding.score)]).toEqual([move, moves]);
});

it('saves a lost game by perpetual check', () => {
  expect(search('6k1/6p1/8/7Q/8/1r6/qr6/7K w - - 0 1')).toMatchObject({ score: 0 });
});

it('knows that a lead is worth nothing when fifty moves are about to run out', () => {
  expect(search('8/8/3k4/8/8/8/R7/4K3 w - - 96 90').score).toBe(0);
});

it('has no move once the game is over', () => {
  expect(search('7k/5Q2/6K1/8/8/8/8/8 b - - 0 1')).toMatchObject({ move: 0, score: 0 });
});

it.each([
  ['a queen', '8/8/8/4k3/8/8/8/K6Q w - - 0 1', 3000],
  ['a rook', '8/8/8/3k4/8/8/8/R6K w - - 0 1', 10_000],
  ['two bishops', '8/8/8/4k3/8/8/8/KBB5 w - - 0 1', 10_000],
  ['a rook, as Black', 'r6k/8/8/8/4K3/8/8/8 b - - 0 1', 10_000],
])('mates a lone king with %s within the fifty moves', (_, fen, nodes) => {
  const position = positionAt(fen);
  const winner = position.turn;
  const [hunter, prey] = [newEngine(), newEngine()];
  while (legalMoves(position).length > 0 && position.state.quietPlies < 100 && !isRepeated(position, 0)) {
    hunter.forget();
    const finding =
      position.turn === winner ? hunter.search(position, { nodes }) : prey.search(position, { nodes: 3000 });
    position.make(finding.move);
  }
  expect([position.turn, position.isInCheck, legalMoves(position)]).toEqual([winner ^ 1, true, []]);
});

it('answers alike after forgetting, and leaves the position as it was', () => {
  const engine = newEngine();
  const position = positionAt(START);
  const first = engine.search(position, { nodes: 5000 });
  engine.forget();
  expect(engine.search(positionAt(START), { nodes: 5000 })).toEqual(first);
  expect(first.nodes).toBeLessThan(5050);
  expect(position.state.previous).toBeNull();
});

it('chooses among the moves that it is given, by their appeal too', () => {
  const position = positionAt(START);
  const candidates = (appeal) => [
    { move: moveNamed(position, 'e2e4'), appeal: 0 },
    { move: moveNamed(position, 'g1h3'), appeal },
  ];
  const chosen = (appeal) =>
    moveText(newEngine().search(position, { depth: 4, candidates: candidates(appeal) }).move);
  expect([chosen(0), chosen(300)]).toEqual(['e2e4', 'g1h3']);
});

it('stops by the clock that it is handed, or when it is cancelled', () => {
  let readings = 0;
  const timed = search(START, { timing: { now: () => readings++, aimMs: 20, limitMs: 20 } });
  expect(readings).toBeLessThan(25);
  expect(timed.depth).toBeGreaterThan(2);
  expect(legalMoves(positionAt(START))).toContain(search(START, { isCancelled: () => true }).move);
});

it('never plans to use all of its time', () => {
  for (const ms of [50, 1000, 60_000]) {
    for (const reading of [
      { ms, incrementMs: 0 },
      { ms, incrementMs: 30_000 },
      { ms, incrementMs: 0, movesToGo: 1 },
    ]) {
      const { aimMs, limitMs } = allot(reading);
      expect(aimMs).toBeGreaterThan(0);
      expect(limitMs).toBeGreaterThan(aimMs);
      expect(limitMs).toBeLessThanOrEqual(ms / 2);
    }
  }
});
