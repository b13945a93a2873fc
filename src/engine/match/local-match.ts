import { botSeed } from '../core/bot';
import { isRefusal, refuse, viewEvents } from '../core/contract';
import type { Game, Refusal, Rules, Seat, Step, Viewer } from '../core/contract';
import { Emitter } from '../core/emitter';
import type { MoveEntry } from '../core/log';
import { resume, type UnhashedRecord, unhashedRecordOf, withHash } from '../core/record';
import type { GameRecord } from '../core/record';
import type { Timeline } from '../core/timeline';
import type { BotDriver } from './bot-worker';
import { snapshotOf } from './match';
import type { Match, MatchInfo, Snapshot, Update } from './match';
import { Stopwatch } from './stopwatch';

const NOT_YOUR_SEAT = refuse('That seat is not played from this screen.');

export interface LocalOptions {
  readonly bots?: BotDriver;
  /** Receives errors that no caller is waiting for, such as a bot's. */
  readonly onError: (error: unknown) => void;
}

/** Hosts a match on this device: it stamps the time, plays deadlines and asks the bots. */
export class LocalMatch<G extends Game> implements Match<G> {
  readonly info: MatchInfo<G>;
  readonly seats: readonly Seat[];
  private readonly timeline: Timeline<G>;
  private readonly updates = new Emitter<Update<G>>();
  private readonly sinceLastEntry: Stopwatch;
  private viewer: Viewer;
  private latest: Snapshot<G>;
  private deadlineTimer: ReturnType<typeof setTimeout> | undefined;
  /** Identifies the current bot request. An answer to an older one is dropped. */
  private question: { readonly seat: Seat } | null = null;

  constructor(
    private readonly rules: Rules<G>,
    private readonly source: GameRecord<G>,
    private readonly options: LocalOptions,
  ) {
    const { id, rulesVersion, setup, seed, players } = source;
    this.info = { id, rulesVersion, setup, seed, players };
    this.seats = players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
    this.viewer = this.seats[0] ?? 'spectator';
    this.timeline = resume(rules, source);
    this.sinceLastEntry = new Stopwatch(source.idleMs);
    this.latest = this.takeSnapshot();
    this.schedule();
  }

  /** Whether time alone is changing the match, so that it needs saving between moves. */
  get clockIsRunning(): boolean {
    return this.deadlineTimer !== undefined;
  }

  snapshot(): Snapshot<G> {
    return this.latest;
  }

  subscribe(listener: (update: Update<G>) => void): () => void {
    return this.updates.on(listener);
  }

  // The update is sent before this returns, so real-time play can draw it in the same frame.
  async submit(seat: Seat, move: G['move']): Promise<Refusal | null> {
    return this.seats.includes(seat) ? this.play(seat, move) : NOT_YOUR_SEAT;
  }

  async undo(seat: Seat, count = 1): Promise<Refusal | null> {
    if (!this.seats.includes(seat)) return NOT_YOUR_SEAT;
    const step = this.timeline.undo(seat, count);
    if (!isRefusal(step)) this.stopBot();
    return this.commit('undo', step);
  }

  async redo({ seat, move, ms }: MoveEntry<G['move']>): Promise<Refusal | null> {
    return this.seats.includes(seat) ? this.play(seat, move, ms) : NOT_YOUR_SEAT;
  }

  viewAs(viewer: Viewer): void {
    if (viewer === this.viewer || (viewer !== 'spectator' && !this.seats.includes(viewer))) return;
    this.viewer = viewer;
    this.publish('jump', []);
  }

  elapsed(): number {
    return this.sinceLastEntry.elapsed;
  }

  setPaused(paused: boolean): void {
    this.sinceLastEntry.setRunning(!paused);
    this.schedule();
  }

  record(): GameRecord<G> {
    return withHash(this.unhashedRecord());
  }

  unhashedRecord(): UnhashedRecord<G> {
    const updatedAt = new Date().toISOString();
    return unhashedRecordOf(this.timeline, { ...this.source, updatedAt, idleMs: this.elapsed() });
  }

  close(): void {
    this.setPaused(true);
    this.options.bots?.stop();
  }

  private play(seat: Seat, move: unknown, leastMs = 0): Refusal | null {
    // Timers run late in a hidden tab, and a late move must not beat its deadline.
    this.playDeadlineIfDue();
    const ms = Math.max(leastMs, this.elapsed());
    return this.commit('move', this.timeline.play(seat, move, ms), { seat, move, ms });
  }

  private commit(
    cause: 'move' | 'undo',
    step: Step<G> | Refusal,
    played?: Update<G>['played'],
  ): Refusal | null {
    if (isRefusal(step)) return step;
    this.sinceLastEntry.reset();
    this.publish(cause, step.events, played);
    this.schedule();
    return null;
  }

  private publish(
    cause: Update<G>['cause'],
    events: readonly G['event'][],
    played?: Update<G>['played'],
  ): void {
    this.latest = this.takeSnapshot();
    this.updates.emit({
      cause,
      snapshot: this.latest,
      events: viewEvents(this.rules, events, this.viewer),
      played,
    });
  }

  private takeSnapshot(): Snapshot<G> {
    const { rules, timeline, viewer } = this;
    const undoable = this.info.players.map((_, seat) => timeline.undoable(seat));
    return snapshotOf(rules, timeline.state, { viewer, undoable, position: timeline.log.length });
  }

  private schedule(): void {
    clearTimeout(this.deadlineTimer);
    this.deadlineTimer = undefined;
    if (!this.sinceLastEntry.running) return this.stopBot();

    const deadline = this.rules.deadline?.(this.timeline.state);
    if (deadline) this.deadlineTimer = setTimeout(() => this.onTimer(), deadline.ms - this.elapsed());

    const { waitingOn } = this.latest;
    if (this.question && !waitingOn.includes(this.question.seat)) this.stopBot();
    const botSeat = waitingOn.find((seat) => !this.seats.includes(seat));
    if (botSeat !== undefined && !this.question) this.askBot(botSeat).catch(this.options.onError);
  }

  private onTimer(): void {
    try {
      if (!this.playDeadlineIfDue()) this.schedule();
    } catch (error) {
      this.options.onError(error);
    }
  }

  private playDeadlineIfDue(): boolean {
    const deadline = this.rules.deadline?.(this.timeline.state);
    if (!deadline || this.elapsed() < deadline.ms) return false;
    const refusal = this.commit(
      'move',
      this.timeline.play(deadline.seat, deadline.move, deadline.ms),
      deadline,
    );
    if (refusal) throw new Error(`The rules refused their own deadline: ${refusal.refused}`);
    return true;
  }

  private async askBot(seat: Seat): Promise<void> {
    const bot = this.info.players[seat]?.bot;
    if (!bot || !this.options.bots) throw new Error('This game has no computer players.');
    const question = { seat };
    this.question = question;
    const askedAt = this.timeline.state;
    const seed = botSeed(this.source.seed, this.timeline.log.length);
    const move = await this.options.bots.choose({ bot, seat, seed, view: this.rules.view(askedAt, seat) });
    if (this.question !== question) return;
    this.question = null;

    const refusal = this.play(seat, move);
    if (!refusal) return;
    if (this.timeline.state === askedAt)
      throw new Error(`The computer's move was refused: ${refusal.refused}`);
    this.schedule();
  }

  private stopBot(): void {
    if (this.question) this.options.bots?.stop();
    this.question = null;
  }
}
