import type { Game, Refusal, Rules, Seat, Seed, Standing, Viewer } from '../core/contract';
import type { MoveEntry } from '../core/log';
import type { GameRecord, Player } from '../core/record';

/** A match at one moment, as one viewer may know it. */
export interface Snapshot<G extends Game> {
  readonly view: G['view'];
  readonly viewer: Viewer;
  readonly waitingOn: readonly Seat[];
  readonly standing: Standing;
  /** For each seat, how many moves it may take back. */
  readonly undoable: readonly number[];
  /** The number of entries in the log. */
  readonly position: number;
}

export interface Update<G extends Game> {
  /** Only a move has events. After anything else, a scene draws the view as it is. */
  readonly cause: 'move' | 'undo' | 'jump';
  readonly snapshot: Snapshot<G>;
  readonly events: readonly G['event'][];
  /** The move itself. Every host of a real-time game gives it. */
  readonly played?: MoveEntry<G['move']>;
}

export interface MatchInfo<G extends Game> {
  readonly id: string;
  readonly rulesVersion: number;
  readonly setup: G['setup'];
  /** Null while the host keeps it secret. */
  readonly seed: Seed | null;
  readonly players: readonly Player[];
}

/** All that a game's screen knows of a match, whoever hosts it and whoever plays the other seats. */
export interface Match<G extends Game = Game> {
  readonly info: MatchInfo<G>;
  /** The seats played from this screen; none when it is only watched. */
  readonly seats: readonly Seat[];
  /** The same object until the next update. */
  snapshot(): Snapshot<G>;
  subscribe(listener: (update: Update<G>) => void): () => void;
  /** Resolves to null once the move is accepted and its update has been sent. A run of ticks starts `at` a tick. */
  submit(seat: Seat, move: G['move'], at?: number): Promise<Refusal | null>;
  undo(seat: Seat, count?: number): Promise<Refusal | null>;
  /** Only on this device. Plays a move that was undone, and charges the time that it first took. */
  redo?(entry: MoveEntry<G['move']>): Promise<Refusal | null>;
  /** Shows another of this screen's seats, as when a device is passed on. */
  viewAs(viewer: Viewer): void;
  /** The time that has run since the last entry, for drawing clocks. */
  elapsed(): number;
  /** Stops clocks and bots, where the host allows it. */
  setPaused(paused: boolean): void;
  /** Null while the host keeps it secret. */
  record(): GameRecord<G> | null;
  /** Only online, where playing again needs the others to agree. */
  rematch?(): Promise<Refusal | null>;
  /** Only online. Ends a match with no result, until every seat has made a first move. */
  abort?(): Promise<Refusal | null>;
}

/** Whether other people are playing it on other screens, so that nothing here can stop or restart it. */
export function isOnline(match: Match): boolean {
  return match.rematch !== undefined;
}

/** Every host builds its snapshots here. */
export function snapshotOf<G extends Game>(
  rules: Rules<G>,
  state: G['state'],
  moment: Pick<Snapshot<G>, 'viewer' | 'position' | 'undoable'>,
): Snapshot<G> {
  const { viewer, position, undoable } = moment;
  return {
    view: rules.view(state, viewer),
    viewer,
    waitingOn: rules.waitingOn(state),
    standing: rules.standing(state),
    undoable,
    position,
  };
}
