import { range } from '../../../engine/core/arrays';
import type { Game, Seat } from '../../../engine/core/contract';
import { isUndo } from '../../../engine/core/log';
import type { RealTimeRules } from '../../../engine/core/real-time';
import { deny } from '../../../engine/net/protocol';
import type { Denial } from '../../../engine/net/protocol';
import type { Draft, Played, Surroundings } from '../draft';
import { UNAVAILABLE } from '../ledger';
import type { Ledger } from '../ledger';
import { playMove, STALE, whyNotPlaying } from '../matches';
import type { Attempt } from '../matches';
import type { Peers } from '../peers';
import type { Moment } from '../views';
import { Timekeeper } from './timekeeper';

const ANSWER_MS = 2000;
const RUNS_FAST = deny('too-fast', 'Your game’s clock is running faster than real time.');
const HELD_BACK = deny('illegal', 'Your game’s clock is being held back, so play was paused.');

/** A seat's move, or with no `attempt` the news that it has lost its connection. */
export interface Request {
  readonly seat: Seat;
  readonly attempt?: Attempt;
}

export type RefereeNews = { readonly code: string; readonly to: string; readonly id: number } & (
  ({ readonly type: 'forward' } & Request) | { readonly type: 'answer'; readonly denial: Denial | null }
);

/**
 * Takes the moves of a real-time match. Runs are relayed before they are stored, so no version check could put
 * two servers' runs in order: every move goes to the leading server, which also checks its clock.
 */
export class Referee {
  private readonly timekeeper: Timekeeper;
  private readonly forwarded = new Map<number, (denial: Denial | null) => void>();
  private lastId = 0;

  constructor(
    private readonly code: string,
    private readonly rules: RealTimeRules<Game>,
    private readonly ledger: Ledger,
    private readonly around: Surroundings,
    private readonly peers: Peers,
  ) {
    this.timekeeper = new Timekeeper(rules.realTime);
  }

  submit(request: Request): Promise<Denial | null> {
    const { leader } = this.around.presence;
    return leader === this.peers.id ? this.decide(request) : this.forward(leader, request);
  }

  /** Pauses for anyone who has gone without a server to say so, as after a crash. */
  pauseForAbsent({ table, match }: Moment): void {
    const { presence, timings } = this.around;
    if (!match || table.status !== 'playing' || presence.leader !== this.peers.id) return;
    const view = this.rules.view(match.state, 'spectator');
    for (const [seat, member] of table.members.entries()) {
      const isAbsent = !member.hasStandIn && presence.isAwayFor(member, timings.tick);
      if (isAbsent && this.rules.realTime.absence?.(view, seat)) void this.decide({ seat });
    }
  }

  /** Call as the room moves on, on every server, since any of them may come to lead. */
  note({ table, match }: Moment, played: Played | null): void {
    if (!match) return;
    const entry = played && !isUndo(played.entry) ? played.entry : null;
    const ticks = entry && this.rules.realTime.ticksOf(entry.move);
    const run = entry && ticks !== null ? { seat: entry.seat, ticks } : null;
    const view = this.rules.view(match.state, 'spectator');
    this.timekeeper.note(view, range(table.members.length), run, performance.now());
  }

  async hear(news: RefereeNews, from: string): Promise<void> {
    const { code, peers } = this;
    if (news.to !== peers.id) return;
    if (news.type === 'answer') return this.forwarded.get(news.id)?.(news.denial);
    peers.tell({ type: 'answer', code, to: from, id: news.id, denial: await this.decide(news) });
  }

  private forward(to: string, request: Request): Promise<Denial | null> {
    const id = ++this.lastId;
    this.peers.tell({ type: 'forward', code: this.code, to, id, ...request });
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.forwarded.get(id)?.(UNAVAILABLE), ANSWER_MS).unref();
      this.forwarded.set(id, (denial) => {
        clearTimeout(timer);
        this.forwarded.delete(id);
        resolve(denial);
      });
    });
  }

  private decide({ seat, attempt }: Request): Promise<Denial | null> {
    return this.ledger.change(
      (draft) =>
        whyNotPlaying(draft) ?? (attempt ? this.play(draft, seat, attempt) : this.pause(draft, seat)),
    );
  }

  private pause(draft: Draft, seat: Seat): Denial | null {
    const move = this.rules.realTime.absence?.(this.viewOf(draft), seat) ?? null;
    return move === null ? null : playMove(draft, seat, { number: draft.table.number, move });
  }

  private play(draft: Draft, seat: Seat, attempt: Attempt): Denial | null {
    const { realTime, schemas } = this.rules;
    const view = this.viewOf(draft);
    // While ticks pass, no client knows the newest number. A run names its tick instead.
    const isInPlay = draft.table.members.some((_, other) => realTime.clockOf(view, other) !== null);
    const number = isInPlay || attempt.at !== undefined ? draft.table.number : attempt.number;
    const parsed = schemas.move.safeParse(attempt.move);
    const ticks = parsed.success ? realTime.ticksOf(parsed.data) : null;
    const clock = realTime.clockOf(view, seat);

    // A seat without a clock is left to the rules, which can say why it may not play.
    if (ticks !== null && clock !== null) {
      if (attempt.at !== clock) return STALE;
      const fault = this.timekeeper.faultOf(seat, ticks, performance.now());
      if (fault === 'fast') return RUNS_FAST;
      if (fault) return this.pause(draft, seat) ?? HELD_BACK;
    }
    return playMove(draft, seat, { ...attempt, number });
  }

  private viewOf(draft: Draft): unknown {
    return this.rules.view(draft.running.timeline.state, 'spectator');
  }
}
