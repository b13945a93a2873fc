import { itemAt } from '../../../engine/core/arrays';
import type { Game, Seat } from '../../../engine/core/contract';
import type { Entry } from '../../../engine/core/log';
import type { Timeline } from '../../../engine/core/timeline';
import type { Timings } from '../../timings';
import type { Presence } from '../presence';
import type { Member, OnlineGame, RoomData, RoomMatch } from '../room-data';

/** An entry that has just been played, with what it caused. */
export interface Played {
  readonly entry: Entry<unknown>;
  readonly events: readonly unknown[];
}

/** What a room's decisions depend on, besides what it stores. */
export interface RoomContext {
  readonly game: OnlineGame;
  readonly presence: Presence;
  readonly timings: Timings;
}

/** One change to a room while it is being made. Nothing is sent until it has been committed. */
export class RoomDraft {
  played: Played | null = null;

  constructor(
    readonly context: RoomContext,
    /** Replaced, and never changed in place. */
    public room: RoomData,
    public timeline: Timeline<Game> | null,
    /** On the play clock. */
    readonly now: number,
  ) {}

  /** For code that has checked that a match has started. */
  get running(): { readonly match: RoomMatch; readonly timeline: Timeline<Game> } {
    const { room, timeline } = this;
    if (!room.match || !timeline) throw new TypeError('No match has started in this room');
    return { match: room.match, timeline };
  }

  /** A member's index, which is their seat in a match; -1 for anyone else. */
  seatOf(memberId: string | null): Seat {
    return this.room.members.findIndex(({ id }) => id === memberId);
  }

  set(fields: Partial<RoomData>): null {
    this.room = { ...this.room, ...fields };
    return null;
  }

  setMatch(fields: Partial<RoomMatch>): null {
    return this.set({ match: { ...this.running.match, ...fields } });
  }

  setMember(seat: Seat, fields: Partial<Member>): null {
    const { members } = this.room;
    return this.set({ members: members.with(seat, { ...itemAt(members, seat), ...fields }) });
  }
}
