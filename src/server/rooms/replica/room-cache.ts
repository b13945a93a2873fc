import type { RoomStore } from '../../store/room-store';
import type { OnlineGame } from '../room-data';
import type { Played, RoomDraft } from './draft';
import { contentsOf, rowOf } from './rows';
import type { RoomContents } from './rows';

/** Called when the room has moved on, here or elsewhere. `played` is set if it is one entry on. */
export type OnChange = (contents: RoomContents, played: Played | null) => void;

/** A room in memory, and how it differs from its stored row. */
export class RoomCache {
  /** Set while the contents cannot be trusted, as after a write that failed. */
  isStale = false;
  /** When this server played the oldest run that is not stored; null if there is none, or another played it. */
  unsavedSince: number | null = null;
  /** The first entry of the log that runs have added or lengthened since the last write. */
  private unsavedFrom: number | null = null;

  constructor(
    private readonly code: string,
    public contents: RoomContents,
    private readonly game: OnlineGame,
    private readonly store: RoomStore,
    private readonly onChange: OnChange,
  ) {}

  /** Stores these contents, unless another server has written first. `newEntries` were added or changed. */
  write(contents: RoomContents, newEntries: number): Promise<boolean> {
    const tailFrom = this.unsavedFrom ?? (contents.timeline?.log.length ?? 0) - newEntries;
    return this.store.write(rowOf(this.code, this.game, contents, tailFrom));
  }

  /** Notes that the contents, as they are, have been stored under this version. */
  markSaved(version: number): void {
    this.contents = { ...this.contents, version };
    this.unsavedFrom = null;
    this.unsavedSince = null;
  }

  applySaved(contents: RoomContents, played: Played | null): void {
    this.contents = contents;
    this.markSaved(contents.version);
    this.onChange(contents, played);
  }

  applyUnsaved({ running: { timeline }, room, played }: RoomDraft): void {
    this.unsavedFrom ??= timeline.log.length - 1;
    this.contents = { version: this.contents.version, room, timeline };
    this.onChange(this.contents, played);
  }

  async reload(): Promise<void> {
    const stored = await this.store.load(this.code);
    const contents: RoomContents = stored
      ? contentsOf(stored, this.game)
      : { version: Infinity, room: { ...this.contents.room, status: 'closed' }, timeline: null };
    this.isStale = false;
    const isSame = contents.version === this.contents.version && this.unsavedFrom === null;
    if (isSame) this.contents = contents;
    else this.applySaved(contents, null);
  }
}
