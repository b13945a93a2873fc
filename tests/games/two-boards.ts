import * as z from 'zod';
import { refuse, sharesByScore } from '../../src/engine/core/contract';
import { openStream, Rng, streamSchema } from '../../src/engine/core/rng';

const LENGTH = 300;
const LANES = 3;
const DROP_EVERY = 20;
const LONGEST_RUN = 120;

const lane = z
  .int()
  .min(0)
  .max(LANES - 1);
const boardSchema = z.strictObject({ tick: z.int(), lane, coin: lane, caught: z.int(), coins: streamSchema });

function runBoard(before, { ticks, changes }, events) {
  const board = { ...before };
  const rng = new Rng(board.coins);
  for (let offset = 0; offset < ticks; offset++) {
    board.lane = changes.findLast(([at]) => at === offset)?.[1] ?? board.lane;
    if (++board.tick % DROP_EVERY !== 0) continue;
    events.push({ type: board.lane === board.coin ? 'caught' : 'missed' });
    board.caught += Number(board.lane === board.coin);
    board.coin = rng.between(0, LANES - 1);
  }
  return { ...board, coins: rng.stream };
}

/** Each player, on a board of their own and at their own pace, moves between lanes to catch coins. */
const rules = {
  id: 'two-boards',
  version: 1,
  schemas: {
    setup: z.strictObject({}),
    state: z.strictObject({ boards: z.array(boardSchema) }),
    move: z.strictObject({ ticks: z.int().min(1), changes: z.array(z.tuple([z.int().min(0), lane])) }),
  },
  seats: () => 2,
  start: (_setup, seed) => ({
    boards: [0, 1].map((seat) => ({
      tick: 0,
      lane: 1,
      coin: 0,
      caught: 0,
      coins: openStream(seed, `coins ${seat}`),
    })),
  }),
  apply({ boards }, seat, move) {
    if (boards[seat].tick + move.ticks > LENGTH) return refuse('Time is up.');
    if (move.changes.some(([at]) => at >= move.ticks)) return refuse('That change is outside its run.');
    const events = [];
    return { state: { boards: boards.with(seat, runBoard(boards[seat], move, events)) }, events };
  },
  waitingOn: ({ boards }) => [0, 1].filter((seat) => boards[seat].tick < LENGTH),
  standing(state) {
    const scores = state.boards.map(({ caught }) => caught);
    const isOver = rules.waitingOn(state).length === 0;
    const result = isOver ? { reason: 'Time is up.', shares: sharesByScore(scores) } : null;
    return { scores, progress: Math.max(...scores), summary: scores.join(' to '), result };
  },
  view: ({ boards }) => ({ boards: boards.map(({ coins: _coins, ...open }) => open) }),
  viewEvent: (event) => event,
  imagine: ({ boards }, seed) => ({
    boards: boards.map((board) => ({ ...board, coins: openStream(seed, 'coins') })),
  }),
  join(first, next) {
    if (first.ticks + next.ticks > LONGEST_RUN) return null;
    const later = next.changes.map(([at, to]) => [at + first.ticks, to]);
    return { ticks: first.ticks + next.ticks, changes: [...first.changes, ...later] };
  },
  realTime: {
    ticksPerSecond: 60,
    foresight: 1,
    ticksOf: ({ ticks }) => ticks,
    beatsOf: ({ ticks, changes }) =>
      Array.from({ length: ticks }, (_, tick) => ({
        ticks: 1,
        changes: changes.flatMap(([at, to]) => (at === tick ? [[0, to]] : [])),
      })),
    clockOf: ({ boards }, seat) => (boards[seat].tick < LENGTH ? boards[seat].tick : null),
    isMilestone: () => true,
  },
};

function run(board, rng, to) {
  return { ticks: Math.min(rng.between(1, 12), LENGTH - board.tick), changes: [[0, to]] };
}

export const twoBoards = {
  rules,
  bots: {
    random: { choose: ({ view, seat, rng }) => run(view.boards[seat], rng, rng.between(0, LANES - 1)) },
    greedy: { choose: ({ view, seat, rng }) => run(view.boards[seat], rng, view.boards[seat].coin) },
  },
  simSetup: () => ({}),
};
