import * as z from 'zod';
import { refuse } from '../../src/engine/core/contract';
import type { OnlineGame } from '../../src/server/rooms/room-data';

interface Count {
  readonly total: number;
}

interface Tally {
  setup: object;
  state: Count;
  move: null;
  event: never;
  view: Count;
}

const nothing = z.strictObject({});

/** The trivial game of the benchmark: two players take turns to add one, for ever. */
export const tally: OnlineGame<Tally> = {
  rules: {
    id: 'tally',
    version: 1,
    schemas: { setup: nothing, state: z.strictObject({ total: z.int() }), move: z.null() },
    seats: () => 2,
    start: () => ({ total: 0 }),
    apply: ({ total }, seat) =>
      seat === total % 2 ? { state: { total: total + 1 }, events: [] } : refuse('It is not your turn.'),
    waitingOn: ({ total }) => [total % 2],
    standing: () => ({ scores: [0, 0], progress: 0, summary: '', result: null }),
    view: (state) => state,
    viewEvent: (event) => event,
    imagine: (view) => view,
  },
  online: {
    minSeats: 2,
    maxSeats: 2,
    options: nothing,
    describe: () => '',
    roles: [],
    setupFor: () => ({}),
    bots: [],
    standIn: 'none',
    quickModes: [],
  },
};
