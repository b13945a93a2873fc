import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import { FLIGHT_TICKS } from '../../rules/duel/tuning';
import { KEY } from '../../rules/well/keys';
import type { Keys } from '../../rules/well/keys';
import { TICKS_PER_SECOND } from '../../rules/well/time';
import type { Well } from '../../rules/well/well';
import type { Live } from '../live';
import type { PieceAction } from './actions';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the missed ticks are dropped, so that a frozen frame cannot lose a fight. */
const MOST_TICKS_AT_ONCE = 20;
/** A board this many ticks short of outrunning the other starts to slow, so that it answers keys to the last. */
const EASING_TICKS = 20;
const RELEASE_KEYS: Partial<Record<PieceAction | 'undo', Keys>> = {
  left: KEY.leftUp,
  right: KEY.rightUp,
  softDrop: KEY.softDropUp,
};

export interface HeldKeys {
  /** Which key, button or finger it is. */
  readonly id: string;
  readonly action: PieceAction;
  /** Null for a control that is shared, such as the touch screen. */
  readonly seat: Seat | null;
  readonly time: number;
}

/** The falling piece, while a seat at this screen has it. */
interface Turn {
  readonly seat: Seat;
  readonly well: Well;
  /** The share of ticks that pass. */
  readonly speed: number;
}

/**
 * Turns timed presses into the moves of one well. Before each press it plays the ticks that were due by the
 * press's own time, so the result does not depend on when frames happen to come.
 */
export class InputRecorder {
  private grips: HeldKeys[] = [];
  /** The time of tick 0; null while stopped. */
  private origin: number | null = null;
  private ticks = 0;
  private partTick = 0;
  /** The seat whose held keys the rules know of. */
  private inControl: Seat | null = null;

  /** `board` is the seat whose board it plays in a versus match. */
  constructor(
    private readonly live: Live,
    readonly board: Seat = 0,
  ) {}

  start(time: number): void {
    this.origin = time;
    this.ticks = 0;
    this.inControl = null;
    this.followPiece(time);
  }

  stop(): void {
    this.origin = null;
  }

  advanceTo(time: number): void {
    if (this.origin === null) return;
    this.followPiece(time);
    this.releaseStrayKeys(time);
    const due = Math.floor((time - this.origin) / TICK_MS);
    this.ticks = Math.max(this.ticks, due - MOST_TICKS_AT_ONCE);
    for (; this.ticks < due; this.ticks++) {
      this.partTick += this.turn?.speed ?? 0;
      if (this.partTick < 1) continue;
      this.partTick--;
      this.play('1', time);
    }
  }

  press(grip: HeldKeys): void {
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
  tap(action: PieceAction | 'undo', time: number): void {
    this.advanceTo(time);
    this.play(KEY[action] + (RELEASE_KEYS[action] ?? ''), time);
  }

  private get turn(): Turn | null {
    const { phase } = this.live.view;
    if (phase.kind === 'fight') {
      return this.live.seats.includes(phase.owner) ? { seat: phase.owner, well: phase, speed: 1 } : null;
    }
    if (phase.kind === 'drill') return { seat: 0, well: phase, speed: 1 };
    if (phase.kind !== 'round') return null;
    const well = itemAt(phase.boards, this.board);
    const room = itemAt(phase.boards, 1 - this.board).tick + FLIGHT_TICKS - well.tick;
    return { seat: this.board, well, speed: Math.min(1, room / EASING_TICKS) };
  }

  private controls({ seat }: HeldKeys): boolean {
    return seat === null || seat === this.turn?.seat;
  }

  private play(keys: Keys, time: number): void {
    const { turn } = this;
    if (this.origin === null || !turn) return;
    const refusal = this.live.play(turn.seat, keys);
    // A key release may have been missed, so the held keys are sent again when play resumes.
    if (refusal) this.inControl = null;
    else this.followPiece(time);
  }

  private followPiece(time: number): void {
    const { turn } = this;
    const seat = turn?.seat ?? null;
    if (seat === this.inControl) return;
    // What a shared control held was meant for the piece that has just locked.
    if (this.inControl !== null) this.grips = this.grips.filter((grip) => grip.seat !== null);
    this.inControl = seat;
    if (turn) this.takeOver(turn, time);
  }

  /** A release is lost if the host takes a run back. */
  private releaseStrayKeys(time: number): void {
    const well = this.turn?.well;
    const isHeld = well !== undefined && (well.heading !== 0 || well.isSoftDropping);
    if (isHeld && !this.grips.some((grip) => this.controls(grip))) this.play(KEY.releaseAll, time);
  }

  /** Tells the rules what the piece's owner is already holding, so that an early press is not lost. */
  private takeOver({ seat, well }: Turn, time: number): void {
    const held = this.grips.filter((grip) => this.controls(grip));
    const heading = held.findLast(({ action }) => action !== 'softDrop');
    const { das } = itemAt(this.live.view.handling, seat);
    const keys = [
      well.heading !== 0 || well.isSoftDropping ? KEY.releaseAll : '',
      ...held.map(({ action }) => KEY[action]),
      heading && time - heading.time >= das * TICK_MS ? KEY.charged : '',
    ].join('');
    if (keys) this.play(keys, time);
  }
}
