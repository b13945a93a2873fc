import * as z from 'zod';
import type { RealTime, Seat, Seed } from '../../../engine/core/contract';
import type { RealTimeRules } from '../../../engine/core/real-time';
import { applyToDuel, duelWaitsOn, openDuelStreams, startDuel } from './duel/duel';
import { clockOfBoard } from './duel/round';
import { standingOfDuel } from './duel/standing';
import { duelStateSchema } from './duel/state';
import type { DuelState } from './duel/state';
import { editions } from './editions';
import { isDuel } from './game';
import type { GameEvent, Stacksmith, View } from './game';
import { moveSchema } from './moves';
import { FORESIGHT } from './random-source';
import { unreadySeats } from './run/readiness';
import { applyToRun, openRunStreams, runWaitsOn, startRun } from './run/run';
import { standingOf } from './run/standing';
import { seatsOf, setupSchema } from './setup';
import { stateSchema } from './state';
import type { State } from './state';
import { beatsOf, joinKeys, ticksOf } from './well/keys';
import { TICKS_PER_SECOND } from './well/time';

const MILESTONES: readonly GameEvent['type'][] = ['locked', 'toppedOut', 'ended', 'roundEnded', 'decided'];

function isDuelState(state: State | DuelState): state is DuelState {
  return isDuel(state.table);
}

/** Prediction imagines a state on every tick, always from the same seed, and opening a stream takes a hash. */
function rememberingLast<Streams>(open: (seed: Seed) => Streams): (seed: Seed) => Streams {
  let last: { seed: Seed; streams: Streams } | undefined;
  return (seed) => {
    if (last?.seed !== seed) last = { seed, streams: open(seed) };
    return last.streams;
  };
}

const imaginedRunStreams = rememberingLast(openRunStreams);
const imaginedDuelStreams = rememberingLast(openDuelStreams);

export function waitingOn(view: View): Seat[] {
  return isDuel(view) ? duelWaitsOn(view) : runWaitsOn(view);
}

const realTime: RealTime<Stacksmith> = {
  ticksPerSecond: TICKS_PER_SECOND,
  foresight: FORESIGHT,
  ticksOf: (move) => (typeof move === 'string' ? ticksOf(move) : null),
  beatsOf: (run) => (typeof run === 'string' ? beatsOf(run) : [run]),
  clockOf({ phase }, seat) {
    if (phase.kind === 'round') return clockOfBoard(phase, seat);
    if (phase.kind === 'drill') return phase.tick;
    return phase.kind === 'fight' && phase.owner === seat ? phase.tick : null;
  },
  isMilestone: ({ type }) => MILESTONES.includes(type),
  isPaused: (view) => unreadySeats(view).length > 0,
  absence: ({ ready, phase }, seat) =>
    ready?.[seat] && phase.kind !== 'over' ? { type: 'ready', isReady: false } : null,
};

export const rules: RealTimeRules<Stacksmith> = {
  id: 'stacksmith',
  version: editions.newest.version,
  schemas: { setup: setupSchema, state: z.union([stateSchema, duelStateSchema]), move: moveSchema },
  seats: seatsOf,
  start: (setup, seed, version) => (setup.versus ? startDuel : startRun)(setup, seed, version),
  apply: (state, seat, move, ms) =>
    isDuelState(state) ? applyToDuel(state, seat, move, ms) : applyToRun(state, seat, move, ms),
  waitingOn: ({ table }) => waitingOn(table),
  standing: ({ table }) => (isDuel(table) ? standingOfDuel(table) : standingOf(table)),
  view: ({ table }) => table,
  viewEvent: (event) => event,
  imagine: (table, seed) =>
    isDuel(table)
      ? { table, streams: imaginedDuelStreams(seed) }
      : { table, streams: imaginedRunStreams(seed) },
  join: (first, next) =>
    typeof first === 'string' && typeof next === 'string' ? joinKeys(first, next) : null,
  realTime,
};
