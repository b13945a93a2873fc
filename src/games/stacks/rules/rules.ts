import type { Rules } from '../../../engine/core/contract';
import { editions } from './editions';
import { standingOf } from './ending';
import { refusalOf, seatToMove } from './moves';
import { play, start, streamsFor } from './play';
import { seatsOf, setupSchema } from './setup';
import { moveSchema, stateSchema } from './state';
import type { Stacks } from './state';
import { undoable } from './undo';

export const rules: Rules<Stacks> = {
  id: 'stacks',
  version: editions.newest.version,
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema },
  seats: seatsOf,
  start,
  apply: (state, seat, move) => refusalOf(state, seat, move) ?? play(state, seat, move),
  waitingOn: (state) => (state.ending ? [] : [seatToMove(state)]),
  standing: standingOf,
  view: ({ streams: _streams, ...view }) => view,
  viewEvent: (event) => event,
  imagine: (view, seed) => ({ ...view, streams: streamsFor(view.setup, seed) }),
  undoable,
};
