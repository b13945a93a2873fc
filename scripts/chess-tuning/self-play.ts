import { itemAt } from '../../src/engine/core/arrays.ts';
import type { Rng } from '../../src/engine/core/rng.ts';
import { isDrawn } from '../../src/games/royal-showdown/bots/board/draws.ts';
import { gainsAtLeast } from '../../src/games/royal-showdown/bots/board/exchange.ts';
import { positionAt } from '../../src/games/royal-showdown/bots/board/fen.ts';
import { legalMoves, moveNamed } from '../../src/games/royal-showdown/bots/board/legal.ts';
import { isQuiet, NO_MOVE } from '../../src/games/royal-showdown/bots/board/moves.ts';
import type { Move } from '../../src/games/royal-showdown/bots/board/moves.ts';
import { WHITE } from '../../src/games/royal-showdown/bots/board/pieces.ts';
import type { Position } from '../../src/games/royal-showdown/bots/board/position.ts';
import { bookLines } from '../../src/games/royal-showdown/bots/book.ts';
import type { Engine, SearchResult } from '../../src/games/royal-showdown/bots/search/engine.ts';
import { START } from '../../src/games/royal-showdown/rules/board.ts';

const LINES = bookLines();
const MOST_BOOK_PLIES = 14;
const RANDOM_PLIES = 3;
/** One such random move in this many may lose material, so that uneven positions are seen too. */
const CARELESS_ODDS = 5;
const MOST_PLIES = 260;
const MOST_OVERRUN = 6;
/** A game is called won once both sides have seen such a lead for so many plies. */
const DECISIVE_LEAD = 750;
const DECISIVE_PLIES = 4;
/** And drawn once it has been level for so many plies with no capture or pawn move. */
const LEVEL_MARGIN = 20;
const LEVEL_PLIES = 16;

export interface PlayedGame {
  readonly opening: readonly Move[];
  readonly moves: readonly Move[];
  /** The search's score for White before each move. */
  readonly scores: readonly number[];
  /** White's share of the point. */
  readonly result: number;
}

/** Some of a book line and then a few random moves, so that no two games are alike. */
function open(position: Position, rng: Rng): Move[] {
  const moves: Move[] = [];
  const play = (move: Move): void => {
    position.make(move);
    moves.push(move);
  };
  for (const text of rng.pick(LINES).slice(0, rng.between(0, MOST_BOOK_PLIES))) {
    play(moveNamed(position, text) ?? NO_MOVE);
  }
  for (let plies = RANDOM_PLIES + rng.between(0, 1); plies > 0; plies--) {
    const isCareless = rng.chance(1 / CARELESS_ODDS);
    const choices = legalMoves(position).filter((move) => isCareless || gainsAtLeast(position, move, 0));
    if (choices.length > 0) play(rng.pick(choices));
  }
  return moves;
}

function verdictOn(position: Position, scores: readonly number[]): number | null {
  const { quietPlies } = position.state;
  const recent = scores.slice(-DECISIVE_PLIES);
  if (recent.length === DECISIVE_PLIES) {
    if (recent.every((score) => score >= DECISIVE_LEAD)) return 1;
    if (recent.every((score) => score <= -DECISIVE_LEAD)) return 0;
  }
  const isLevel = quietPlies >= LEVEL_PLIES && recent.every((score) => Math.abs(score) <= LEVEL_MARGIN);
  return isLevel || isDrawn(position, 0) || scores.length >= MOST_PLIES ? 0.5 : null;
}

/** A depth that is cut short is mostly wasted, so nodes stand in for the clock and `nodes` is only an aim. */
function think(engine: Engine, position: Position, nodes: number): SearchResult {
  let spent = 0;
  return engine.search(position, {
    nodes: MOST_OVERRUN * nodes,
    timing: { now: () => spent, aimMs: nodes, limitMs: Infinity },
    onProgress: (finding) => (spent = finding.nodes),
  });
}

export function playGame(engine: Engine, nodes: number, rng: Rng): PlayedGame {
  const position = positionAt(START);
  const opening = open(position, rng);
  const moves: Move[] = [];
  const scores: number[] = [];
  for (;;) {
    const result = verdictOn(position, scores);
    if (result !== null) return { opening, moves, scores, result };
    const { move, score } = think(engine, position, nodes);
    const forWhite = position.turn === WHITE ? score : -score;
    if (move === NO_MOVE) return { opening, moves, scores, result: (1 + Math.sign(forWhite)) / 2 };
    moves.push(move);
    scores.push(forWhite);
    position.make(move);
  }
}

/** Calls `visit` at each position of a game that is not in the middle of a fight. */
export function forEachCalmPosition(
  game: PlayedGame,
  visit: (position: Position, ply: number) => void,
): void {
  const position = positionAt(START);
  for (const move of game.opening) position.make(move);
  for (let ply = 0; ply < game.moves.length; ply++) {
    const move = itemAt(game.moves, ply);
    if (!position.isInCheck && isQuiet(move)) visit(position, ply);
    position.make(move);
  }
}
