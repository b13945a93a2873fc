import type { Seat } from '../../../../engine/core/contract';
import type { Match } from '../../../../engine/core/match';
import type { Stacksmith } from '../../rules/game';
import { KEY } from '../../rules/keys';
import type { Keys } from '../../rules/keys';
import type { Fight } from '../../rules/state';
import { TICKS_PER_SECOND } from '../../rules/time';
import type { PieceAction } from './actions';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the rest is forgiven, so that a hitch cannot bury anyone. */
const MOST_TICKS_AT_ONCE = 20;
const RELEASE_KEYS: Partial<Record<PieceAction, Keys>> = {
  left: KEY.leftUp,
  right: KEY.rightUp,
  softDrop: KEY.softDropUp,
};

export interface Grip {
  /** Which key, button or finger it is. */
  readonly id: string;
  readonly action: PieceAction;
  /** Null for a control that is shared, such as the touch screen. */
  readonly seat: Seat | null;
  readonly time: number;
}

/**
 * Turns timed presses into a fight's moves. Before each press it plays the ticks that were due by the
 * press's own time, so the result does not depend on when frames happen to come.
 */
export class Driver {
  private grips: Grip[] = [];
  /** The time of tick 0; null while stopped. */
  private origin: number | null = null;
  private ticks = 0;

  constructor(private readonly match: Match<Stacksmith>) {}

  start(time: number): void {
    this.origin = time;
    this.ticks = 0;
    this.takeOver(time);
  }

  stop(): void {
    this.origin = null;
  }

  advanceTo(time: number): void {
    if (this.origin === null) return;
    const due = Math.floor((time - this.origin) / TICK_MS);
    this.ticks = Math.max(this.ticks, due - MOST_TICKS_AT_ONCE);
    for (; this.ticks < due; this.ticks++) this.play('1', time);
  }

  press(grip: Grip): void {
    this.advanceTo(grip.time);
    this.grips = this.grips.filter(({ id }) => id !== grip.id);
    if (RELEASE_KEYS[grip.action]) this.grips.push(grip);
    if (this.controls(grip)) this.play(KEY[grip.action], grip.time);
  }

  release(id: string, time: number): void {
    this.advanceTo(time);
    const grip = this.grips.find((other) => other.id === id);
    if (!grip) return;
    this.grips = this.grips.filter((other) => other !== grip);
    const isStillHeld = this.grips.some((other) => other.action === grip.action && this.controls(other));
    if (this.controls(grip) && !isStillHeld) this.play(RELEASE_KEYS[grip.action] ?? '', time);
  }

  /** A press and its release at once, from a shared control. */
  tap(action: PieceAction, time: number): void {
    this.advanceTo(time);
    this.play(KEY[action] + (RELEASE_KEYS[action] ?? ''), time);
  }

  private get fight(): Fight | null {
    const { phase } = this.match.snapshot().view;
    return phase.kind === 'fight' ? phase : null;
  }

  private controls({ seat }: Grip): boolean {
    return seat === null || seat === this.fight?.owner;
  }

  private play(keys: Keys, time: number): void {
    const owner = this.fight?.owner;
    if (this.origin === null || owner === undefined) return;
    void this.match.submit(owner, keys);
    if (this.fight?.owner === owner) return;
    // What a shared control held was meant for the piece that has just locked.
    this.grips = this.grips.filter(({ seat }) => seat !== null);
    this.takeOver(time);
  }

  /** Tells the rules what the piece's owner is already holding, so that an early press is not lost. */
  private takeOver(time: number): void {
    const { fight } = this;
    if (!fight) return;
    const held = this.grips.filter((grip) => this.controls(grip));
    const heading = held.findLast(({ action }) => action !== 'softDrop');
    const das = this.match.snapshot().view.handling[fight.owner]?.das ?? 0;
    const keys = [
      fight.heading !== 0 || fight.isSoftDropping ? KEY.releaseAll : '',
      ...held.map(({ action }) => KEY[action]),
      heading && time - heading.time >= das * TICK_MS ? KEY.charged : '',
    ].join('');
    if (keys) this.play(keys, time);
  }
}
