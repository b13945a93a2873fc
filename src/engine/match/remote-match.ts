import { isEqual } from 'es-toolkit';
import { immutableJSONPatch } from 'immutable-json-patch';
import { isRefusal, refuse, viewEvents } from '../core/contract';
import type { Game, Refusal, Rules, Seat, Step } from '../core/contract';
import { Emitter } from '../core/emitter';
import type { GameRecord } from '../core/record';
import type { Command, Messages } from '../net/rooms/messages';
import type { MatchSync, MatchUpdate, RoomView, Timing } from '../net/rooms/protocol';
import { snapshotOf } from './match';
import type { Match, MatchInfo, Snapshot, Update } from './match';
import { newId } from './new-record';

const NOT_YOUR_SEAT = refuse('That seat is not played from this screen.');

const LONGEST_GUESS_MS = 1000;

/** What a match needs of the connection to its room. */
export interface Host {
  move(message: Messages['move']): Promise<Refusal | null>;
  command(command: Command): Promise<Refusal | null>;
}

interface Prediction<G extends Game> {
  readonly snapshot: Snapshot<G>;
  readonly events: readonly G['event'][];
}

interface Guess<G extends Game> {
  readonly move: G['move'];
  readonly madeAt: number;
}

/** A match that a server hosts. It holds one viewer's snapshot, and moves it on by the server's patches. */
export class RemoteMatch<G extends Game> implements Match<G> {
  readonly seats: readonly Seat[];
  private readonly updates = new Emitter<Update<G>>();
  protected known: MatchInfo<G>;
  protected confirmed: Snapshot<G>;
  private shown: Snapshot<G>;
  private stateNumber: number;
  private timing: Timing;
  private timedAt = Date.now();
  /** This screen's own move, displayed before the server has confirmed it. */
  private guess: Guess<G> | null = null;
  private sending: Promise<unknown> | null = null;
  private revealed: GameRecord<G> | null = null;

  constructor(
    protected readonly rules: Rules<G>,
    protected readonly host: Host,
    private readonly isPredictable: boolean,
    sync: MatchSync<G>,
    room: RoomView,
  ) {
    const { id, rulesVersion, setup, snapshot, number } = sync;
    const players = room.players.map(({ name, bot }) => (bot ? { name, bot } : { name }));
    this.known = { id, rulesVersion, setup, players, seed: room.seed };
    this.seats = snapshot.viewer === 'spectator' ? [] : [snapshot.viewer];
    this.confirmed = snapshot;
    this.shown = snapshot;
    this.stateNumber = number;
    this.timing = sync;
  }

  get info(): MatchInfo<G> {
    return this.known;
  }

  get number(): number {
    return this.stateNumber;
  }

  snapshot(): Snapshot<G> {
    return this.shown;
  }

  subscribe(listener: (update: Update<G>) => void): () => void {
    return this.updates.on(listener);
  }

  async submit(seat: Seat, move: G['move']): Promise<Refusal | null> {
    if (!this.seats.includes(seat)) return NOT_YOUR_SEAT;
    // A move made on top of one that is still under way must carry the number that this leads to.
    while (this.sending) await this.sending;
    const answer = this.host.move({ id: newId(), number: this.stateNumber, move });
    this.sending = answer;
    const guess = { move, madeAt: Date.now() };
    const prediction = this.predict(guess);
    if (prediction) {
      this.guess = guess;
      this.publish('move', prediction.snapshot, prediction.events);
    }
    // Until the move arrives, this seat's clock is the one that runs, and the screen must not hide that for long.
    const timer = setTimeout(() => this.guess === guess && this.retract(), LONGEST_GUESS_MS);

    const refusal = await answer;
    clearTimeout(timer);
    this.sending = null;
    if (this.guess === guess) this.retract();
    return refusal;
  }

  /** Asks the other players. Nothing changes unless they agree. */
  async undo(seat: Seat, count = 1): Promise<Refusal | null> {
    if (!this.seats.includes(seat)) return NOT_YOUR_SEAT;
    while (this.sending) await this.sending;
    return this.host.command({ type: 'take-back', number: this.stateNumber, count });
  }

  rematch(): Promise<Refusal | null> {
    return this.host.command({ type: 'rematch' });
  }

  abort(): Promise<Refusal | null> {
    return this.host.command({ type: 'abort' });
  }

  viewAs(): void {
    // The server shows each screen one seat.
  }

  setPaused(): void {
    // The others play on.
  }

  elapsed(): number {
    if (this.guess) return Date.now() - this.guess.madeAt;
    return this.timing.elapsed + Date.now() - this.timedAt;
  }

  /** When a bot will move for a seat, on this device's clock; null without a turn timer. */
  turnEndsAt(seat: Seat): number | null {
    const left = this.timing.turnLeft?.[seat] ?? null;
    return left === null ? null : this.timedAt + left;
  }

  /** When the match is aborted for want of a first move, on this device's clock. */
  abortsAt(): number | null {
    const { abortLeft } = this.timing;
    return abortLeft === undefined ? null : this.timedAt + abortLeft;
  }

  record(): GameRecord<G> | null {
    return this.revealed;
  }

  reveal(record: GameRecord<G>): void {
    this.revealed = record;
  }

  followRoom({ seed }: RoomView): void {
    if (seed !== this.known.seed) this.known = { ...this.known, seed };
  }

  /** False if an update was missed, so that this one cannot be used. */
  advance(update: MatchUpdate<G>): boolean {
    if (update.number <= this.stateNumber) return true;
    if (update.number > this.stateNumber + 1) return false;
    this.confirm(immutableJSONPatch(this.confirmed, update.patch), update);

    const { guess } = this;
    const wasGuessed = guess !== null && this.seats.includes(update.seat);
    const prediction = guess && !wasGuessed ? this.predict(guess) : null;
    if (!prediction) this.guess = null;
    // A predicted move is not animated twice, unless the server's result differs.
    const events = wasGuessed && this.isAsGuessed() ? [] : update.events;
    this.publish(update.cause, prediction?.snapshot ?? this.confirmed, events);
    return true;
  }

  resync(sync: MatchSync<G>): void {
    const isNews = sync.number !== this.stateNumber || sync.snapshot.standing.result !== null;
    this.confirm(isNews ? sync.snapshot : this.confirmed, sync);
    if (isNews) this.retract();
  }

  protected confirm(snapshot: Snapshot<G>, timed: Timing & { readonly number: number }): void {
    this.confirmed = snapshot;
    this.stateNumber = timed.number;
    this.timing = timed;
    this.timedAt = Date.now();
  }

  /** Clocks may differ by the round trip, so only the course of the game is compared. */
  private isAsGuessed(): boolean {
    const courseOf = ({ position, waitingOn, standing }: Snapshot<G>): unknown => {
      return [position, waitingOn, standing.scores, standing.result === null];
    };
    return isEqual(courseOf(this.confirmed), courseOf(this.shown));
  }

  private retract(): void {
    this.guess = null;
    this.publish('jump', this.confirmed, []);
  }

  private predict({ move, madeAt }: Guess<G>): Prediction<G> | null {
    const { rules, confirmed } = this;
    const { viewer } = confirmed;
    if (!this.isPredictable || viewer === 'spectator' || !rules.schemas.move.safeParse(move).success)
      return null;
    const ms = Math.max(0, this.timing.elapsed + madeAt - this.timedAt);
    const step: Step<G> | Refusal = rules.apply(rules.imagine(confirmed.view, 'guess'), viewer, move, ms);
    // Only the server ends a match.
    if (isRefusal(step) || rules.standing(step.state).result) return null;
    const undoable = confirmed.undoable.map(() => 0);
    const snapshot = snapshotOf(rules, step.state, { viewer, undoable, position: confirmed.position + 1 });
    return { snapshot, events: viewEvents(rules, step.events, viewer) };
  }

  protected publish(
    cause: Update<G>['cause'],
    snapshot: Snapshot<G>,
    events: readonly G['event'][],
    played?: Update<G>['played'],
  ): void {
    this.shown = snapshot;
    this.updates.emit({ cause, snapshot, events, played });
  }
}
