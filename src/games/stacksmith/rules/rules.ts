import { range } from '../../../engine/core/arrays';
import { isRefusal, refuse } from '../../../engine/core/contract';
import type { Rules, Seed } from '../../../engine/core/contract';
import { openStream, Rng } from '../../../engine/core/rng';
import { WHOLE } from './bag';
import { STARTING_SHAPES } from './content/shapes';
import { decide, travel } from './decisions';
import { playKeys } from './fight';
import { moveSchema } from './game';
import type { Stacksmith } from './game';
import { joinKeys } from './keys';
import { drawMap } from './map';
import { DEFAULT_HANDLING, setupSchema } from './setup';
import type { Setup } from './setup';
import { standingOf } from './standing';
import { stateSchema } from './state';
import type { Run, State, Streams, Table } from './state';
import { NO_STATS } from './stats';

export const STARTING_RUN: Run = {
  cards: STARTING_SHAPES.map((shape) => ({ shape, halves: WHOLE, augment: null })),
  relics: [],
  upgrades: [],
  money: 0,
  scars: 0,
  retired: 0,
  path: [],
};

function openStreams(seed: Seed): Streams {
  return {
    bag: openStream(seed, 'bag'),
    curses: openStream(seed, 'curses'),
    rewards: openStream(seed, 'rewards'),
    forge: openStream(seed, 'forge'),
  };
}

/** A run opens in its first fight, since the map starts with only one road. */
function start(setup: Setup, seed: Seed, version: number): State {
  const table: Table = {
    version,
    setup,
    handling: range(setup.players).map(() => DEFAULT_HANDLING),
    map: drawMap(Rng.from(seed, 'map')),
    run: STARTING_RUN,
    checkpoint: { run: STARTING_RUN, forge: null },
    phase: { kind: 'map' },
    stats: NO_STATS,
  };
  const state = travel({ table, streams: openStreams(seed) }, 0);
  if (isRefusal(state)) throw new Error('Every map has a first fight');
  return state;
}

export const rules: Rules<Stacksmith> = {
  id: 'stacksmith',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema },
  seats: ({ players }) => players,
  start,

  apply(state, seat, move) {
    const { phase } = state.table;
    if (phase.kind === 'over') return refuse('This run is over.');
    if (typeof move === 'string') {
      if (phase.kind !== 'fight') return refuse('No piece is falling.');
      return seat === phase.owner ? playKeys(state, phase, move) : refuse('That piece is your partner’s.');
    }
    const decided = decide(state, seat, move);
    return isRefusal(decided)
      ? decided
      : { state: decided, events: [{ type: 'decided', decision: move.type }] };
  },

  waitingOn({ table: { phase, setup } }) {
    if (phase.kind === 'over') return [];
    return phase.kind === 'fight' ? [phase.owner] : range(setup.players);
  },

  standing: ({ table }) => standingOf(table),
  view: ({ table }) => table,
  viewEvent: (event) => event,
  imagine: (table, seed) => ({ table, streams: openStreams(seed) }),
  join: (first, next) =>
    typeof first === 'string' && typeof next === 'string' ? joinKeys(first, next) : null,
};
