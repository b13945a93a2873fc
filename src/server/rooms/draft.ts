import { itemAt } from '../../engine/core/arrays';
import type { Game, Seat } from '../../engine/core/contract';
import type { Entry } from '../../engine/core/log';
import type { Timeline } from '../../engine/core/timeline';
import type { Timings } from '../timings';
import type { Presence } from './presence';
import type { Member, OnlineGame, Table, TableMatch } from './table';

/** An entry that has just been played, with what it caused. */
export interface Played {
  readonly entry: Entry<unknown>;
  readonly events: readonly unknown[];
}

/** What a room's decisions depend on, besides what it stores. */
export interface Surroundings {
  readonly game: OnlineGame;
  readonly presence: Presence;
  readonly timings: Timings;
}

/** One change to a room while it is being made. Nobody hears of it until the room has committed it. */
export class Draft {
  played: Played | null = null;

  constructor(
    readonly around: Surroundings,
    /** Replaced, and never changed in place. */
    public table: Table,
    public timeline: Timeline<Game> | null,
    /** On the play clock. */
    readonly now: number,
  ) {}

  /** For code that has checked that a match has started. */
  get running(): { readonly match: TableMatch; readonly timeline: Timeline<Game> } {
    const { table, timeline } = this;
    if (!table.match || !timeline) throw new TypeError('No match has started in this room');
    return { match: table.match, timeline };
  }

  /** A member's index, which is their seat in a match; -1 for anyone else. */
  seatOf(memberId: string | null): Seat {
    return this.table.members.findIndex(({ id }) => id === memberId);
  }

  set(fields: Partial<Table>): null {
    this.table = { ...this.table, ...fields };
    return null;
  }

  setMatch(fields: Partial<TableMatch>): null {
    return this.set({ match: { ...this.running.match, ...fields } });
  }

  setMember(seat: Seat, fields: Partial<Member>): null {
    const { members } = this.table;
    return this.set({ members: members.with(seat, { ...itemAt(members, seat), ...fields }) });
  }
}
