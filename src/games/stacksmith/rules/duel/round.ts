import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import { openStream, Rng } from '../../../../engine/core/rng';
import { NOBODY_READY } from '../run/readiness';
import { BLANK_WELL } from '../well/well';
import { DuelArena, limitOf } from './duel-arena';
import type { Board, DuelState, Round } from './state';

export const SEATS: readonly Seat[] = [0, 1];

const BLANK_BOARD: Board = {
  ...BLANK_WELL,
  spawnedAt: 0,
  crucible: 0,
  bolts: [],
  incantations: [],
  sent: 0,
  isOut: false,
};

/** Both boards draw from equal streams, so that equal bags deal the same pieces. */
export function startRound({ table, streams }: DuelState): DuelState {
  const deal = new Rng(streams.deal);
  const seed = deal.seed();
  const equal = { bag: openStream(seed, 'bag'), curses: openStream(seed, 'curses') };
  let round: Round = { kind: 'round', boards: [BLANK_BOARD, BLANK_BOARD] };
  let state: DuelState = {
    table: table.setup.online ? { ...table, ready: NOBODY_READY } : table,
    streams: { ...streams, deal: deal.stream, boards: [equal, equal] },
  };
  for (const seat of SEATS) {
    const arena = new DuelArena(state, round, seat);
    arena.dealLots();
    arena.spawnNext();
    ({ state, round } = arena.finish());
  }
  return state;
}

export function clockOfBoard(round: Round, seat: Seat): number | null {
  const { tick, isOut } = itemAt(round.boards, seat);
  return isOut || tick >= limitOf(round, seat) ? null : tick;
}

/**
 * The board that lasted more ticks, in whatever order their moves arrived; null while that is not known. On the
 * same tick, the one that sent more junk wins, and failing that `favoured`.
 */
export function winnerOf({ boards }: Round, favoured: Seat): Seat | null {
  const [first, second] = [itemAt(boards, favoured), itemAt(boards, 1 - favoured)];
  if (second.isOut && first.tick > second.tick) return favoured;
  if (first.isOut && second.tick > first.tick) return 1 - favoured;
  if (!first.isOut || !second.isOut) return null;
  return first.sent >= second.sent ? favoured : 1 - favoured;
}
