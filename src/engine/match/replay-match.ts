import { isRefusal, refuse, viewEvents } from '../core/contract';
import type { Game, Refusal, Rules, Seat, Viewer } from '../core/contract';
import { Emitter } from '../core/emitter';
import { isUndo } from '../core/log';
import { resume } from '../core/record';
import type { GameRecord } from '../core/record';
import type { Timeline } from '../core/timeline';
import { snapshotOf } from './match';
import type { Match, MatchInfo, Snapshot, Update } from './match';

const READ_ONLY = refuse('This is a replay, so it cannot be changed.');

/** A read-only match that can be moved to any point of a record. */
export class ReplayMatch<G extends Game> implements Match<G> {
  readonly seats: readonly Seat[] = [];
  readonly info: MatchInfo<G>;
  private readonly timeline: Timeline<G>;
  private readonly updates = new Emitter<Update<G>>();
  private state: G['state'];
  private viewer: Viewer = 0;
  private latest: Snapshot<G>;

  constructor(
    private readonly rules: Rules<G>,
    private readonly source: GameRecord<G>,
  ) {
    this.info = source;
    this.timeline = resume(rules, source);
    this.state = this.timeline.stateAt(0);
    this.latest = this.snapshotAt(0);
  }

  get length(): number {
    return this.source.moves.length;
  }

  seek(position: number): void {
    const target = Math.min(Math.max(Math.round(position), 0), this.length);
    this.state = this.timeline.stateAt(target);
    this.publish(target, 'jump', []);
  }

  /** Plays the next entry, with its events. */
  step(): void {
    const { position } = this.latest;
    const entry = this.source.moves[position];
    if (!entry) return;
    if (isUndo(entry)) return this.seek(position + 1);
    const step = this.rules.apply(this.state, entry.seat, entry.move, entry.ms ?? 0);
    if (isRefusal(step)) return this.seek(position + 1);
    this.state = step.state;
    this.publish(position + 1, 'move', step.events, entry);
  }

  snapshot(): Snapshot<G> {
    return this.latest;
  }

  subscribe(listener: (update: Update<G>) => void): () => void {
    return this.updates.on(listener);
  }

  submit(): Promise<Refusal> {
    return Promise.resolve(READ_ONLY);
  }

  undo(): Promise<Refusal> {
    return Promise.resolve(READ_ONLY);
  }

  viewAs(viewer: Viewer): void {
    this.viewer = viewer;
    this.publish(this.latest.position, 'jump', []);
  }

  elapsed(): number {
    return 0;
  }

  setPaused(): void {
    // A replay moves only when it is stepped, so there is nothing to stop.
  }

  record(): GameRecord<G> {
    return this.source;
  }

  private snapshotAt(position: number): Snapshot<G> {
    const { rules, state, viewer } = this;
    return snapshotOf(rules, state, { viewer, position, undoable: this.source.players.map(() => 0) });
  }

  private publish(
    position: number,
    cause: Update<G>['cause'],
    events: readonly G['event'][],
    played?: Update<G>['played'],
  ): void {
    this.latest = this.snapshotAt(position);
    this.updates.emit({
      cause,
      snapshot: this.latest,
      events: viewEvents(this.rules, events, this.viewer),
      played,
    });
  }
}

export function isReplay<G extends Game>(match: Match<G>): match is ReplayMatch<G> {
  return match instanceof ReplayMatch;
}
