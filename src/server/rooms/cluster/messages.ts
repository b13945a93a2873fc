import type { Seat } from '../../../engine/core/contract';
import type { Entry } from '../../../engine/core/log';
import type { Denial, PhraseMessage } from '../../../engine/net/rooms/protocol';
import type { Attempt } from '../match/matches';
import type { Connected } from '../presence';
import type { RoomData } from '../room-data';

/** Sent after a write, so that the other servers need not read the room again. */
export interface Commit {
  readonly code: string;
  readonly version: number;
  readonly room: RoomData;
  readonly entry: Entry<unknown> | null;
}

/** Sent by the leading server of a real-time match: each run of ticks, and each time that it stores them. */
export type Relay = { readonly code: string; readonly number: number } & (
  | { readonly type: 'run'; readonly entry: Entry<unknown> }
  | { readonly type: 'saved'; readonly version: number; readonly hash: string }
);

/** A seat's real-time move. Without an `attempt`, it says that the seat has lost its connection. */
export interface SeatRequest {
  readonly seat: Seat;
  readonly attempt?: Attempt;
}

/** A real-time move on its way to the leading server, or that server's answer. */
export type SequencerMessage = { readonly code: string; readonly to: string; readonly id: number } & (
  ({ readonly type: 'forward' } & SeatRequest) | { readonly type: 'answer'; readonly denial: Denial | null }
);

export type PeerMessage =
  | Relay
  | SequencerMessage
  | ({ readonly type: 'commit' } & Commit)
  | ({ readonly type: 'attendance'; readonly code: string; readonly version: number } & Connected)
  | ({ readonly type: 'said'; readonly code: string } & PhraseMessage);

export type ReceivedMessage = PeerMessage & { readonly from: string; readonly sequence: number };
