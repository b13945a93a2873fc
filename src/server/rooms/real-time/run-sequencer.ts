import { range } from 'es-toolkit';
import type { Game, Seat } from '../../../engine/core/contract';
import { isUndo } from '../../../engine/core/log';
import type { RealTimeRules } from '../../../engine/core/real-time';
import { deny } from '../../../engine/net/rooms/protocol';
import type { Denial } from '../../../engine/net/rooms/protocol';
import type { SeatRequest, SequencerMessage } from '../cluster/messages';
import type { Peers } from '../cluster/peers';
import { playMove, STALE, whyNotPlaying } from '../match/matches';
import type { Attempt } from '../match/matches';
import type { Played, RoomContext, RoomDraft } from '../replica/draft';
import { UNAVAILABLE } from '../replica/replica';
import type { RoomReplica } from '../replica/replica';
import type { RoomSnapshot } from '../views';
import { TickRateCheck } from './tick-rate-check';

const ANSWER_MS = 2000;
const RUNS_FAST = deny('too-fast', 'Your game’s clock is running faster than real time.');
const HELD_BACK = deny('illegal', 'Your game’s clock fell too far behind, so play was paused.');

/**
 * Takes the moves of a real-time match. Runs are relayed before they are stored, so no version check could put
 * two servers' runs in order: every move goes to the leading server, which also checks its clock.
 */
export class RunSequencer {
  private readonly tickRate: TickRateCheck;
  private readonly forwarded = new Map<number, (denial: Denial | null) => void>();
  private lastId = 0;

  constructor(
    private readonly code: string,
    private readonly rules: RealTimeRules<Game>,
    private readonly replica: RoomReplica,
    private readonly context: RoomContext,
    private readonly peers: Peers,
  ) {
    this.tickRate = new TickRateCheck(rules.realTime);
  }

  submit(request: SeatRequest): Promise<Denial | null> {
    const { leader } = this.context.presence;
    return leader === this.peers.id ? this.decide(request) : this.forward(leader, request);
  }

  /** Pauses for a player whose disconnection no server reported, as after a crash. */
  pauseForAbsent({ room, match }: RoomSnapshot): void {
    const { presence, timings } = this.context;
    if (!match || room.status !== 'playing' || presence.leader !== this.peers.id) return;
    const view = this.rules.view(match.state, 'spectator');
    for (const [seat, member] of room.members.entries()) {
      const isAbsent = !member.hasStandIn && presence.isAwayFor(member, timings.tick);
      if (isAbsent && this.rules.realTime.absence?.(view, seat)) void this.decide({ seat });
    }
  }

  /** Call as the room moves on, on every server, since any of them may come to lead. */
  note({ room, match }: RoomSnapshot, played: Played | null): void {
    if (!match) return;
    const entry = played && !isUndo(played.entry) ? played.entry : null;
    const ticks = entry && this.rules.realTime.ticksOf(entry.move);
    const run = entry && ticks !== null ? { seat: entry.seat, ticks } : null;
    const view = this.rules.view(match.state, 'spectator');
    this.tickRate.note(view, range(room.members.length), run, performance.now());
  }

  async receive(message: SequencerMessage, from: string): Promise<void> {
    const { code, peers } = this;
    if (message.to !== peers.id) return;
    if (message.type === 'answer') return this.forwarded.get(message.id)?.(message.denial);
    peers.send({ type: 'answer', code, to: from, id: message.id, denial: await this.decide(message) });
  }

  private forward(to: string, request: SeatRequest): Promise<Denial | null> {
    const id = ++this.lastId;
    this.peers.send({ type: 'forward', code: this.code, to, id, ...request });
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.forwarded.get(id)?.(UNAVAILABLE), ANSWER_MS).unref();
      this.forwarded.set(id, (denial) => {
        clearTimeout(timer);
        this.forwarded.delete(id);
        resolve(denial);
      });
    });
  }

  private decide({ seat, attempt }: SeatRequest): Promise<Denial | null> {
    return this.replica.change(
      (draft) =>
        whyNotPlaying(draft) ?? (attempt ? this.play(draft, seat, attempt) : this.pause(draft, seat)),
    );
  }

  private pause(draft: RoomDraft, seat: Seat): Denial | null {
    const move = this.rules.realTime.absence?.(this.viewOf(draft), seat) ?? null;
    return move === null ? null : playMove(draft, seat, { number: draft.room.number, move });
  }

  private play(draft: RoomDraft, seat: Seat, attempt: Attempt): Denial | null {
    const { realTime, schemas } = this.rules;
    const view = this.viewOf(draft);
    // While ticks pass, no client knows the newest number. A run names its tick instead.
    const isInPlay = draft.room.members.some((_, other) => realTime.clockOf(view, other) !== null);
    const number = isInPlay || attempt.at !== undefined ? draft.room.number : attempt.number;
    const parsed = schemas.move.safeParse(attempt.move);
    const ticks = parsed.success ? realTime.ticksOf(parsed.data) : null;
    const clock = realTime.clockOf(view, seat);

    // A seat without a clock is left to the rules, which can say why it may not play.
    if (ticks !== null && clock !== null) {
      if (attempt.at !== clock) return STALE;
      const fault = this.tickRate.faultOf(seat, ticks, performance.now());
      if (fault === 'fast') return RUNS_FAST;
      if (fault) return this.pause(draft, seat) ?? HELD_BACK;
    }
    return playMove(draft, seat, { ...attempt, number });
  }

  private viewOf(draft: RoomDraft): unknown {
    return this.rules.view(draft.running.timeline.state, 'spectator');
  }
}
