import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import type { Match } from '../../../../engine/match/match';
import type { FigureId } from '../../art/figures';
import { SMITHS } from '../../art/ingots';
import { rivalAt } from '../../rules/content/rivals';
import type { Stacksmith } from '../../rules/game';
import { smithName } from '../words';

export interface Duellist {
  readonly seat: Seat;
  readonly name: string;
  readonly figure: FigureId;
  readonly colour: string;
  /** Whether this is the one seat played from this screen. */
  readonly isYou: boolean;
}

export function duellistAt({ info, seats }: Match<Stacksmith>, seat: Seat): Duellist {
  const smith = itemAt(SMITHS, seat);
  const figure = info.players[seat]?.bot ? rivalAt(info.setup.pace).enemy : smith.figure;
  const isYou = seats.length === 1 && seats[0] === seat;
  return { seat, name: smithName(info.players, seat), figure, colour: smith.colour, isYou };
}

/** From left to right. A lone player is always on the left. */
export function duellistsOf(match: Match<Stacksmith>): Duellist[] {
  const left = match.seats[0] ?? 0;
  return [left, 1 - left].map((seat) => duellistAt(match, seat));
}
