import type { Seat } from '../../src/engine/core/contract';
import { Rng } from '../../src/engine/core/rng';
import { LivePlay } from '../../src/engine/match/real-time/live-play';
import { OVER_A_NETWORK } from '../../src/engine/match/real-time/outbox';
import { RealTimeMatch } from '../../src/engine/match/real-time/real-time-match';
import type { Address } from '../../src/engine/net/rooms/reconnecting-socket';
import { RoomConnection } from '../../src/engine/net/rooms/room-connection';
import { bots } from '../../src/games/stacksmith/bots/bots';
import type { Stacksmith, View } from '../../src/games/stacksmith/rules/game';
import type { Move } from '../../src/games/stacksmith/rules/moves';
import { online } from '../../src/games/stacksmith/rules/online';
import { rules, waitingOn } from '../../src/games/stacksmith/rules/rules';
import { TICKS_PER_SECOND } from '../../src/games/stacksmith/rules/well/time';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const COUNTDOWN_MS = 2100;
const MOST_TICKS_AT_ONCE = 20;
const PIECES_A_SECOND = 1.5;
/** Stacks pieces in the middle, to end a match. */
const GIVING_UP = '6d';

/** A screen without the drawing: the browser's connection and prediction, with a bot at the keys. */
export class Client {
  readonly connection: RoomConnection;
  /** Resolves once the match has started. */
  readonly started: Promise<void>;
  match!: RealTimeMatch<Stacksmith>;
  live!: LivePlay<Stacksmith>;
  isGivingUp = false;
  private readonly rng: Rng;
  private plan: Move[] = [];
  private nextTickAt: number | null = null;
  private isDeciding = false;
  private disconnect?: () => void;

  constructor(address: Address) {
    this.rng = Rng.from(address.token ?? '', 'bot');
    this.connection = new RoomConnection(rules, online, address);
    this.started = new Promise((resolve) => {
      const stop = this.connection.store.subscribe(({ match }) => {
        if (!(match instanceof RealTimeMatch)) return;
        stop();
        this.match = match as RealTimeMatch<Stacksmith>;
        this.live = new LivePlay(rules, this.match, OVER_A_NETWORK);
        this.live.subscribe(({ isCut }) => isCut && (this.plan = []));
        this.disconnect = this.live.connect();
        resolve();
      });
    });
  }

  /** Call at each frame. */
  act(now: number): void {
    const [seat] = this.match.seats;
    if (seat === undefined) return;
    const { view } = this.live;
    const isInPlay = view.phase.kind === 'fight' || view.phase.kind === 'round';
    if (isInPlay && !rules.realTime.isPaused?.(view)) return this.playUntil(now, seat);
    this.nextTickAt = null;
    this.plan = [];
    const confirmed = this.match.snapshot().view;
    if (confirmed === view && waitingOn(view).includes(seat)) void this.decide(seat, view);
  }

  close(): void {
    this.disconnect?.();
    this.connection.close();
  }

  private async decide(seat: Seat, view: View): Promise<void> {
    if (this.isDeciding) return;
    this.isDeciding = true;
    // Each votes as if the choice had been left to it, so that they sometimes differ.
    const votes = ['defer', 'defer'] satisfies 'defer'[];
    const asked = 'crew' in view && view.crew ? { ...view, crew: { ...view.crew, votes } } : view;
    await this.live.submit(seat, bots.greedy.choose({ view: asked, seat, rng: this.rng }));
    this.isDeciding = false;
  }

  private playUntil(now: number, seat: Seat): void {
    const { realTime } = rules;
    this.nextTickAt = Math.max(this.nextTickAt ?? now + COUNTDOWN_MS, now - MOST_TICKS_AT_ONCE * TICK_MS);
    while (this.nextTickAt <= now) {
      const { view } = this.live;
      if (realTime.clockOf(view, seat) === null || realTime.isPaused?.(view)) {
        this.plan = [];
        this.nextTickAt = now;
        return;
      }
      if (this.plan.length === 0) this.plan = realTime.beatsOf(this.keysFor(view, seat));
      const [beat = '1'] = this.plan;
      if (this.live.play(seat, beat)) return;
      this.plan.shift();
      if (realTime.ticksOf(beat)) this.nextTickAt += TICK_MS;
    }
  }

  private keysFor(view: View, seat: Seat): Move {
    if (this.isGivingUp) return GIVING_UP;
    const paced = { ...view, setup: { ...view.setup, pace: PIECES_A_SECOND } };
    return bots.greedy.choose({ view: paced, seat, rng: this.rng });
  }
}
