import { itemAt, range } from '../../../engine/core/arrays';
import type { Seed, Viewer } from '../../../engine/core/contract';
import { Rng } from '../../../engine/core/rng';
import { EARLY_IDS, LATE_IDS } from './content/buildings';
import type { BuildingId } from './content/buildings';
import { CLAN_IDS, CLANS } from './content/clans';
import type { ClanId } from './content/clans';
import { EVENT_IDS } from './content/events';
import { GOAL_IDS } from './content/goals';
import { goods, plus } from './goods';
import { refillRow } from './rounds';
import type { Clan, Setup, State, Table, View } from './schemas';
import { GOALS_DEALT, STARTING_COINS } from './tuning';

// Everything that is hidden: how it is dealt, kept out of views, and guessed at.

function newClan(id: ClanId, coins: number): Clan {
  const held = plus(CLANS[id].brings, goods({ coins }));
  return { id, goods: held, buildings: [], visited: [], fullFeasts: 0, hunger: 0 };
}

function dealClans({ players, clans }: Setup, rng: Rng): Clan[] {
  const spare = rng.shuffled(CLAN_IDS).filter((id) => !clans.includes(id));
  return range(players).map((seat) => {
    const wish = clans[seat] ?? 'any';
    const id = wish === 'any' ? itemAt(spare.splice(0, 1), 0) : wish;
    return newClan(id, itemAt(STARTING_COINS[players] ?? [], seat));
  });
}

export function deal(setup: Setup, seed: Seed, version: number): State {
  const goals = Rng.from(seed, 'goals').shuffled(GOAL_IDS);
  const events = Rng.from(seed, 'events').shuffled(EVENT_IDS);
  const buildings = Rng.from(seed, 'buildings');
  const seats = range(setup.players);
  const state: State = {
    version,
    round: 1,
    phase: 'goals',
    pending: seats,
    first: 0,
    clans: dealClans(setup, Rng.from(seed, 'clans')),
    workers: [],
    piles: {},
    row: [],
    discards: [],
    events: events.slice(0, 2),
    history: [],
    log: [],
    goals: seats.map(() => goals.splice(0, GOALS_DEALT)),
    decks: {
      early: buildings.shuffled(EARLY_IDS),
      late: buildings.shuffled(LATE_IDS),
      events: events.slice(2),
    },
  };
  refillRow(state);
  return state;
}

export function viewOf({ decks: _decks, goals, ...table }: State, viewer: Viewer): View {
  const isOver = table.phase === 'over';
  return { ...table, goals: goals.map((hand, seat) => (isOver || seat === viewer ? hand : [])) };
}

/** Every building that has been in the row. */
export function offeredSoFar({ row, discards, clans }: Table): BuildingId[] {
  return [...row, ...discards, ...clans.flatMap(({ buildings }) => buildings.map(({ id }) => id))];
}

export function imagine(view: View, seed: Seed): State {
  const rng = Rng.from(seed, 'imagine');
  const unseen = <Id>(all: readonly Id[], seen: readonly Id[]): Id[] =>
    rng.shuffled(all.filter((id) => !seen.includes(id)));
  const offered = offeredSoFar(view);
  const goals = unseen(GOAL_IDS, view.goals.flat());
  return {
    ...view,
    goals: view.goals.map((hand, seat) => {
      const isChoosing = view.phase === 'goals' && view.pending.includes(seat);
      return hand.length > 0 ? hand : goals.splice(0, isChoosing ? GOALS_DEALT : 1);
    }),
    decks: {
      early: unseen(EARLY_IDS, offered),
      late: unseen(LATE_IDS, offered),
      events: unseen(EVENT_IDS, view.events),
    },
  };
}
