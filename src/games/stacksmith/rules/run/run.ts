import { range } from 'es-toolkit';
import { isRefusal, refuse } from '../../../../engine/core/contract';
import type { Seat, Seed } from '../../../../engine/core/contract';
import { openStream, Rng } from '../../../../engine/core/rng';
import { editions } from '../editions';
import type { Edition } from '../editions/edition';
import { playKeys } from '../fight/fight';
import type { Move } from '../moves';
import { DEFAULT_HANDLING, seatsOf } from '../setup';
import type { Setup } from '../setup';
import type { Run, State, Streams, Table } from '../state';
import { startingCards } from '../well/bag';
import type { Keys } from '../well/keys';
import { withTable } from './change';
import { travel } from './choices';
import { carryOut, goOnAlone, NEW_CREW, readmit, vote } from './crew';
import type { RunStep } from './crew';
import { drawMap } from './map';
import { objectionToLeaving, ONLINE_ONLY, unreadySeats } from './readiness';
import { NO_STATS } from './stats';

export function startingRun(edition: Edition): Run {
  return {
    cards: startingCards(edition),
    relics: [],
    upgrades: [],
    money: 0,
    scars: 0,
    retired: 0,
    path: [],
  };
}

export function openRunStreams(seed: Seed): Streams {
  return {
    bag: openStream(seed, 'bag'),
    curses: openStream(seed, 'curses'),
    rewards: openStream(seed, 'rewards'),
    forge: openStream(seed, 'forge'),
  };
}

/** A run opens in its first fight, since the map starts with only one road. */
export function startRun(setup: Setup, seed: Seed, version: number): State {
  const edition = editions.of(version);
  const run = startingRun(edition);
  const table: Table = {
    version,
    setup,
    handling: range(seatsOf(setup)).map(() => DEFAULT_HANDLING),
    map: drawMap(edition, Rng.from(seed, 'map')),
    run,
    checkpoint: { run, forge: null },
    phase: { kind: 'map' },
    stats: NO_STATS,
    ...(setup.online && { crew: NEW_CREW }),
  };
  const state = travel({ table, streams: openRunStreams(seed) }, 0);
  if (isRefusal(state)) throw new Error('Every map has a first fight');
  return state;
}

export function runWaitsOn(table: Table): Seat[] {
  const { phase, setup, crew } = table;
  if (phase.kind === 'over') return [];
  if (phase.kind === 'fight') {
    const unready = unreadySeats(table);
    return unready.length > 0 ? unready : [phase.owner];
  }
  if (crew && crew.alone !== null) return [crew.alone];
  return range(seatsOf(setup)).filter((seat) => !crew?.votes[seat]);
}

function playPiece(state: State, seat: Seat, keys: Keys): RunStep {
  const { phase } = state.table;
  if (phase.kind !== 'fight') return refuse('No piece is falling.');
  if (seat !== phase.owner) return refuse('That piece is your partner’s.');
  const step = playKeys(state, phase, keys);
  return step.state.table.phase.kind === 'fight' ? step : { ...step, state: readmit(step.state) };
}

/** In a fight only the lone smith's own move lets the other back in, or a piece could change hands under them. */
function setReady(state: State, ready: boolean[], seat: Seat): State {
  const { phase, crew } = state.table;
  const told = withTable(state, { ready });
  return phase.kind !== 'fight' || crew?.alone === seat ? readmit(told) : told;
}

export function applyToRun(state: State, seat: Seat, move: Move, ms: number): RunStep {
  const { table } = state;
  const { crew, ready, handling } = table;
  if (table.phase.kind === 'over') return refuse('This run is over.');
  if (typeof move === 'string') return playPiece(state, seat, move);
  const decided = (next: State): RunStep => ({
    state: next,
    events: [{ type: 'decided', decision: move.type }],
  });

  switch (move.type) {
    case 'handling':
      return decided(withTable(state, { handling: handling.with(seat, move.handling) }));
    case 'ready':
      return ready ? decided(setReady(state, ready.with(seat, move.isReady), seat)) : ONLINE_ONLY;
    case 'defer':
      return crew ? vote(state, crew, seat, 'defer') : ONLINE_ONLY;
    case 'alone':
      if (!crew) return ONLINE_ONLY;
      return objectionToLeaving(table, runWaitsOn(table), seat, ms) ?? decided(goOnAlone(state, crew, seat));
    case 'leave':
      return crew ? decided(goOnAlone(state, crew, 1 - seat)) : ONLINE_ONLY;
    default:
      // At one screen the smiths can talk, so either makes the choice.
      return crew ? vote(state, crew, seat, move) : carryOut(state, move);
  }
}
