import { Chess } from 'chess.js';
import { expect, it } from 'vitest';
import { disagreements } from '../../bench/chess/agreement';
import { Rng } from '../../src/engine/core/rng';
import { isRepeated } from '../../src/games/royal-showdown/bots/board/draws';
import { gainsAtLeast } from '../../src/games/royal-showdown/bots/board/exchange';
import { positionAt } from '../../src/games/royal-showdown/bots/board/fen';
import { legalMoves, moveNamed } from '../../src/games/royal-showdown/bots/board/legal';
import { moveText } from '../../src/games/royal-showdown/bots/board/moves';
import { perft } from '../../src/games/royal-showdown/bots/board/perft';
import { START } from '../../src/games/royal-showdown/rules/board';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';

it.each([
  ['the start', START, 3],
  ['castling and pins', KIWIPETE, 2],
  ['en passant along a pinned rank', '8/2p5/8/KP1p3r/8/8/4P1k1/8 b - - 0 1', 3],
  ['en passant out of check', '8/8/8/3k4/3p4/8/2P1P3/4K3 w - - 0 1', 3],
  ['promotions that take a castling rook', 'r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq - 0 1', 2],
  ['a double check', '4k3/3q4/8/8/4N3/8/8/4R1K1 w - - 0 1', 3],
])('counts the same lines as chess.js: %s', (_, fen, depth) => {
  expect(perft(positionAt(fen), depth)).toBe(new Chess(fen).perft(depth));
});

it('lists the same moves, checks and mates as chess.js throughout random games', () => {
  expect(disagreements(1500)).toEqual([]);
});

it('keeps the keys that the same position would get from its FEN', () => {
  const keysOf = ({ state }) => [state.lowKey, state.highKey, state.pawnKey, state.quietPlies];
  const rng = Rng.from('keys', 'test');
  for (let game = 0; game < 6; game++) {
    const [position, referee] = [positionAt(KIWIPETE), new Chess(KIWIPETE)];
    for (let ply = 0; ply < 60 && !referee.isGameOver(); ply++) {
      const move = rng.pick(legalMoves(position));
      position.make(move);
      referee.move(moveText(move));
      expect(keysOf(position)).toEqual(keysOf(positionAt(referee.fen({ forceEnpassantSquare: true }))));
    }
  }
});

it('counts a repetition at the third time, or at the second within a search', () => {
  const position = positionAt(START);
  const shuffle = () =>
    ['g1f3', 'g8f6', 'f3g1', 'f6g8'].forEach((text) => position.make(moveNamed(position, text)));
  shuffle();
  expect([isRepeated(position, 0), isRepeated(position, 4)]).toEqual([false, true]);
  shuffle();
  expect(isRepeated(position, 0)).toBe(true);
});

it.each([
  ['a loose pawn', '4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1', 'd1d5', 100],
  ['a guarded pawn', '4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1', 'd1d5', -400],
  ['a rook behind a rook', '3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1', 'd2d5', 100],
  ['a king that may not take back', '8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1', 'd2d5', 100],
  ['a step onto a guarded square', '4k3/8/4p3/8/8/2N5/8/4K3 w - - 0 1', 'c3d5', -300],
])('works out an exchange: %s', (_, fen, text, gain) => {
  const position = positionAt(fen);
  const move = moveNamed(position, text);
  expect([gain, gain + 1].map((threshold) => gainsAtLeast(position, move, threshold))).toEqual([true, false]);
});
