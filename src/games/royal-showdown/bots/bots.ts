import type { Bot, Bots, Turn } from '../../../engine/core/bot';
import { moveNumberOf } from '../rules/board';
import { isTopLevel, LEVELS } from '../rules/levels';
import type { Level } from '../rules/levels';
import { currentFen, sideToMove } from '../rules/state';
import { colourOf, opponentOf } from '../rules/types';
import type { Clock, Move, Showdown, State } from '../rules/types';
import { legalMoves } from './board/legal';
import type { Position } from './board/position';
import { bookMove } from './book';
import { chooseAtLevel, glanceAt } from './fallible';
import type { Choice } from './fallible';
import type { Limits } from './search/budget';
import { Engine } from './search/engine';
import { flip } from './search/scores';
import { allot } from './search/time-management';
import { greedy, random } from './simple';
import { boardMove, positionAfter, refereedMove } from './translate';

/** Each level knows the book for this many plies more than the one below. */
const BOOK_PLIES_PER_LEVEL = 3;

/** The top level's thinking time where the game has no clock, and the most that it takes where there is one. */
const UNHURRIED = { aimMs: 1500, limitMs: 4000 };
const LONGEST = { aimMs: 5000, limitMs: 12_000 };
/** Converts time to nodes where there is no clock to read. A busy server still manages it. */
const NODES_PER_MS = 100;
const ONLY_MOVE: Limits = { depth: 4 };

/** A draw is taken when losing, or when nothing has come of a long game. */
const LOSING = -150;
const LEVEL_PLAY = 15;
const LONG_GAME = 30;

type Now = () => number;

function topLimits(level: Level, clock: Clock | undefined, now: Now | undefined): Limits {
  const { aimMs, limitMs } = clock ? allot(clock) : UNHURRIED;
  if (!now) return { nodes: clock ? Math.min(level.nodes, Math.ceil(aimMs * NODES_PER_MS)) : level.nodes };
  return {
    timing: { now, aimMs: Math.min(aimMs, LONGEST.aimMs), limitMs: Math.min(limitMs, LONGEST.limitMs) },
  };
}

function takesDraw(view: State, score: number): boolean {
  return score <= (moveNumberOf(currentFen(view)) >= LONG_GAME ? LEVEL_PLAY : LOSING);
}

function answerOutOfTurn(view: State): Move {
  const { score } = glanceAt(positionAfter(view));
  return { type: takesDraw(view, flip(score)) ? 'accept-draw' : 'decline-draw' };
}

function botAt(level: Level, bookPlies: number, now: Now | undefined): Bot<Showdown> {
  // Only the top level has one of its own, made at its first move.
  let engine: Engine | undefined;

  function think(position: Position, { view, seat, rng }: Turn<Showdown>): Choice {
    if (!isTopLevel(level)) return chooseAtLevel(position, level, rng);
    engine ??= new Engine();
    // Without a clock, the same question must always get the same answer.
    if (!now) engine.forget();
    const isForced = legalMoves(position).length === 1;
    return engine.search(
      position,
      isForced ? ONLY_MOVE : topLimits(level, view.clocks?.[colourOf(seat)], now),
    );
  }

  return {
    choose(turn) {
      const { view, seat, rng } = turn;
      if (sideToMove(view) !== colourOf(seat)) return answerOutOfTurn(view);
      const known = view.plies.length < bookPlies ? bookMove(view, rng) : null;
      if (known) return refereedMove(currentFen(view), known);
      const { move, score } = think(positionAfter(view), turn);
      const isOffered = view.drawOffer === opponentOf(colourOf(seat));
      return isOffered && takesDraw(view, score)
        ? { type: 'accept-draw' }
        : { type: 'move', ...boardMove(move) };
    },
  };
}

/** Given a clock to read, the top level thinks by it. Otherwise every level counts its work. */
export function createBots(now?: Now): Bots<Showdown> {
  const levels = LEVELS.map(
    (level, index) => [level.id, botAt(level, (index + 1) * BOOK_PLIES_PER_LEVEL, now)] as const,
  );
  return { random, greedy, ...Object.fromEntries(levels) };
}
