import { immutableJSONPatch } from 'immutable-json-patch';
import { isRefusal } from '../../core/contract';
import type { Game, Refusal, Seat } from '../../core/contract';
import { hashOf } from '../../core/hash';
import { predict } from '../../core/real-time';
import type { RealTimeRules } from '../../core/real-time';
import type { Messages } from '../../net/rooms/messages';
import type { MatchSync, PlayedUpdate, RoomView } from '../../net/rooms/protocol';
import { snapshotOf } from '../match';
import type { Snapshot } from '../match';
import { RemoteMatch } from '../remote-match';
import type { Host } from '../remote-match';

export interface RealTimeHost extends Host {
  run(message: Messages['run']): Promise<Refusal | null>;
  askForSync(message: Messages['sync']): void;
}

/** A real-time match that a server hosts. It is told only the moves, and plays them itself. */
export class RealTimeMatch<G extends Game> extends RemoteMatch<G> {
  /** How often this copy has turned out to differ from the server's. */
  desyncs = 0;
  private isAwaitingSync = false;

  constructor(
    protected override readonly rules: RealTimeRules<G>,
    protected override readonly host: RealTimeHost,
    sync: MatchSync<G>,
    room: RoomView,
  ) {
    super(rules, host, false, sync, room);
    this.followRoom(room);
  }

  /** A run is neither queued nor sent again: if it is lost, its player goes on from what the server has. */
  override submit(seat: Seat, move: G['move'], at?: number): Promise<Refusal | null> {
    return at !== undefined && this.seats.includes(seat)
      ? this.host.run({ at, move })
      : super.submit(seat, move);
  }

  override followRoom(room: RoomView): void {
    super.followRoom(room);
    // A stand-in's runs come whole and early, like any bot's.
    const players = room.players.map(({ name, bot, hasStandIn }) =>
      bot || hasStandIn ? { name, bot: bot ?? 'stand-in' } : { name },
    );
    this.known = { ...this.known, players };
  }

  replay({ number, patch = [], hash, ...entry }: PlayedUpdate<G>): void {
    if (number <= this.number || this.isAwaitingSync) return;
    if (number > this.number + 1) return this.askForSync({});
    const step = predict(this.rules, this.confirmed.view, entry);
    const view = isRefusal(step) ? undefined : patched(step.view, patch);
    if (isRefusal(step) || view === undefined || (hash !== undefined && !hashOf(view).startsWith(hash))) {
      this.desyncs++;
      return this.askForSync({ isMismatch: true });
    }
    this.confirm(this.nextSnapshot(view), { number, elapsed: 0 });
    this.publish('move', this.confirmed, step.events, entry);
  }

  /** A sync that matches the displayed view, as most do, must not interrupt playback. */
  override resync(sync: MatchSync<G>): void {
    const gistOf = ({ view, standing }: Snapshot<G>): string => hashOf([view, standing]);
    const isNews = gistOf(sync.snapshot) !== gistOf(this.snapshot());
    this.isAwaitingSync = false;
    this.confirm(isNews ? sync.snapshot : this.snapshot(), sync);
    if (isNews) this.publish('jump', this.confirmed, []);
  }

  /** Predicts the pause that the server makes when this client disconnects. */
  loseConnection(): void {
    const [seat] = this.seats;
    const { view } = this.confirmed;
    const move = seat === undefined ? null : (this.rules.realTime.absence?.(view, seat) ?? null);
    const step = seat === undefined || move === null ? null : predict(this.rules, view, { seat, move });
    if (step && !isRefusal(step)) this.publish('jump', this.nextSnapshot(step.view), []);
  }

  private askForSync(message: Messages['sync']): void {
    this.isAwaitingSync = true;
    this.host.askForSync(message);
  }

  private nextSnapshot(view: G['view']): Snapshot<G> {
    const { rules, confirmed } = this;
    return snapshotOf(rules, rules.imagine(view, 'prediction'), {
      ...confirmed,
      position: confirmed.position + 1,
    });
  }
}

/** Undefined if the patch does not apply, which means that this copy is out of sync. */
function patched<View>(view: View, patch: NonNullable<PlayedUpdate['patch']>): View | undefined {
  try {
    return immutableJSONPatch<View>(view, patch);
  } catch {
    return undefined;
  }
}
