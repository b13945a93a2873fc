import * as z from 'zod';
import { refuse } from '../../src/engine/core/contract';

const GOAL = 21;

function winFor(state, seat) {
  return { state: { ...state, winner: seat }, events: [{ type: 'won', seat }] };
}

/** Players count to 21 by ones, twos or threes, each against a clock. Any move can be taken back. */
const rules = {
  id: 'turn-clock',
  version: 1,
  schemas: {
    setup: z.strictObject({ ms: z.int().min(1).default(5000) }),
    state: z.strictObject({
      total: z.int(),
      turns: z.int(),
      clocks: z.array(z.int()),
      winner: z.int().nullable(),
    }),
    move: z.union([
      z.strictObject({ add: z.int().min(1).max(3) }),
      z.strictObject({ flag: z.literal(true) }),
    ]),
  },
  seats: () => 2,
  start: ({ ms }) => ({ total: 0, turns: 0, clocks: [ms, ms], winner: null }),
  apply(state, seat, move, ms) {
    if (!rules.waitingOn(state).includes(seat)) return refuse('It is not your turn.');
    const left = Math.max(0, state.clocks[seat] - ms);
    const timed = { ...state, turns: state.turns + 1, clocks: state.clocks.with(seat, left) };
    if (left === 0) return winFor(timed, 1 - seat);
    if (move.flag) return refuse('There is still time on the clock.');
    const counted = { ...timed, total: state.total + move.add };
    return counted.total >= GOAL ? winFor(counted, seat) : { state: counted, events: [{ type: 'counted' }] };
  },
  waitingOn: (state) => (state.winner === null ? [state.turns % 2] : []),
  standing: ({ total, winner }) => ({
    scores: [0, 0],
    progress: total,
    summary: `At ${total}`,
    result:
      winner === null ? null : { reason: 'The count or a clock ran out.', shares: [1 - winner, winner] },
  }),
  view: (state) => state,
  viewEvent: (event) => event,
  imagine: (view) => view,
  undoable: (state) => state.turns,
  deadline(state) {
    const [seat] = rules.waitingOn(state);
    return seat === undefined ? null : { ms: state.clocks[seat], seat, move: { flag: true } };
  },
};

export const turnClock = {
  rules,
  bots: {
    random: { choose: ({ rng }) => ({ add: rng.between(1, 3) }) },
    greedy: { choose: ({ view }) => ({ add: (GOAL - view.total) % 4 || 1 }) },
  },
  simSetup: () => ({}),
};
