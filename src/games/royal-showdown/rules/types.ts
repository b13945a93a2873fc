import type { Color, PieceSymbol, Square } from 'chess.js';
import type { Seat } from '../../../engine/core/contract';

export type { Square };
export type Colour = Color;
export type Role = PieceSymbol;
export type Promotion = 'q' | 'r' | 'b' | 'n';

export interface Piece {
  readonly colour: Colour;
  readonly role: Role;
}

export interface BoardMove {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: Promotion;
}

/** One side's move, as the referee saw it. */
export interface Ply extends BoardMove {
  readonly san: string;
  readonly captured?: Role;
  /** The position that it leads to. */
  readonly fen: string;
}

export interface PlayedPly extends Ply {
  /** The mover's milliseconds afterwards; null without clocks. */
  readonly clock: number | null;
  /** How many entries of the log stood before it. Offers are entries too. */
  readonly entry: number;
}

export interface TimeControl {
  readonly seconds: number;
  /** Seconds added after each move. */
  readonly increment: number;
}

export type BySide<Value> = Readonly<Record<Colour, Value>>;

export interface Setup {
  readonly fen: string;
  readonly clocks: BySide<TimeControl> | null;
  readonly takebacks: boolean;
  readonly tutorial: boolean;
}

export const CAUSES = [
  'checkmate',
  'stalemate',
  'agreement',
  'insufficient-material',
  'threefold',
  'fifty-moves',
  'time',
  'resignation',
  'abandonment',
] as const;

export interface Ending {
  readonly cause: (typeof CAUSES)[number];
  readonly winner: Colour | null;
  /** Who moved last, accepted the draw, resigned, left or ran out of time. */
  readonly by: Colour;
}

export interface Clock {
  /** As of the last entry of the log. */
  readonly ms: number;
  readonly incrementMs: number;
}

export interface State {
  /** Left out in the first edition. */
  readonly version?: number;
  readonly start: string;
  readonly plies: readonly PlayedPly[];
  readonly clocks: BySide<Clock> | null;
  readonly drawOffer: Colour | null;
  readonly ending: Ending | null;
  readonly takebacks: boolean;
  /** How many entries of the log stand. */
  readonly entries: number;
}

export type Move =
  | ({ readonly type: 'move' } & BoardMove)
  | { readonly type: 'offer-draw' | 'accept-draw' | 'decline-draw' | 'resign' | 'abandon' | 'flag' };

export type Event =
  | { readonly type: 'moved'; readonly by: Colour; readonly ply: Ply }
  | { readonly type: 'draw-offered' | 'draw-declined'; readonly by: Colour }
  | { readonly type: 'ended'; readonly ending: Ending };

/** Chess has no secrets, so a view is the state. */
export interface Showdown {
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  view: State;
}

export const COLOURS = ['w', 'b'] as const;
export const PROMOTIONS = ['q', 'r', 'b', 'n'] as const;
export const ROLES = ['k', 'q', 'r', 'b', 'n', 'p'] as const;

export function opponentOf(colour: Colour): Colour {
  return colour === 'w' ? 'b' : 'w';
}

export function seatOf(colour: Colour): Seat {
  return colour === 'w' ? 0 : 1;
}

export function colourOf(seat: Seat): Colour {
  return seat === 0 ? 'w' : 'b';
}
