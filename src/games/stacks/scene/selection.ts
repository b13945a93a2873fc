import { createStore } from 'zustand/vanilla';
import { playSound } from '../../../engine/audio/mixer';
import type { Match } from '../../../engine/match/match';
import { sayRefused } from '../../../ui/feedback/notify';
import type { PlaySession } from '../../../ui/play/session';
import { editionOf } from '../rules/editions';
import { refusalOf, seatToMove, swappingFault, trayToPlay } from '../rules/moves';
import type { Move, PowerUp, Stacks, View } from '../rules/state';
import { hasUndo } from '../rules/undo';
import { POWER_UP_TEXT } from '../ui/words';
import { SOUNDS } from './sounds';

export type Holding =
  | { readonly type: 'place'; readonly slot: number }
  | { readonly type: 'hammer' }
  | { readonly type: 'swap'; readonly from: number | null };

export interface HandState {
  readonly holding: Holding | null;
  /** The cell that is pointed at, pressed or focused. */
  readonly target: number | null;
  /** The tray's slot that is pointed at or pressed. */
  readonly pointedSlot: number | null;
}

/** The move that using a holding on a cell would make. */
export function moveFor(holding: Holding | null, cell: number): Move | null {
  if (holding?.type !== 'swap') return holding && { ...holding, cell };
  return holding.from === null ? null : { type: 'swap', from: holding.from, cell };
}

/** What the player has picked up, whether by pointer, keys or gamepad, and the moves that come of it. */
export class Selection {
  readonly store = createStore<HandState>(() => ({ holding: null, target: null, pointedSlot: null }));

  constructor(
    private readonly session: PlaySession<Stacks>,
    private readonly onRefusedCell: (cell: number) => void,
  ) {}

  get view(): View {
    return this.match.snapshot().view;
  }

  private get match(): Match<Stacks> {
    return this.session.match;
  }

  private get isSending(): boolean {
    return this.session.store.getState().isSending;
  }

  get holding(): Holding | null {
    return this.store.getState().holding;
  }

  /** The rules allow an undo with two players, as they do not know which of them is a bot. */
  get offersUndo(): boolean {
    return hasUndo(this.view.setup) && this.match.info.players.every(({ bot }) => !bot);
  }

  /** Clears the selection whenever the match moves on. Returns the function that stops. */
  follow(): () => void {
    return this.match.subscribe(() => this.store.setState({ holding: null }));
  }

  point(target: number | null, pointedSlot: number | null = null): void {
    if (!this.isSending) this.store.setState({ target, pointedSlot });
  }

  /** Returns whether there was anything to put down. */
  drop(): boolean {
    if (!this.holding || this.isSending) return false;
    this.store.setState({ holding: null });
    playSound(SOUNDS.lift, { pitch: -7 });
    return true;
  }

  isHoldingSlot(slot: number): boolean {
    return this.holding?.type === 'place' && this.holding.slot === slot;
  }

  /** Returns whether the slot's stack is now held. */
  take(slot: number): boolean {
    if (!trayToPlay(this.view)[slot] || !this.mayAct()) return false;
    if (!this.isHoldingSlot(slot)) this.hold({ type: 'place', slot });
    return true;
  }

  takePowerUp(powerUp: PowerUp): void {
    if (!this.mayAct()) return;
    const { name } = POWER_UP_TEXT[powerUp];
    if (this.view.powerUps[powerUp] === 0)
      sayRefused(`${name} is earned by a chain of ${editionOf(this.view).tuning.earningChain} merges.`);
    else if (this.holding?.type === powerUp) this.drop();
    else if (powerUp === 'redeal') void this.send({ type: 'redeal' });
    else this.hold(powerUp === 'swap' ? { type: 'swap', from: null } : { type: 'hammer' });
  }

  /** Uses what is held on a cell. Resolves to whether a move was made. */
  async useOn(cell: number): Promise<boolean> {
    const { holding } = this;
    if (!this.mayAct()) return false;
    if (holding?.type === 'swap' && (holding.from === null || holding.from === cell)) {
      this.chooseSwapStart(holding.from === null ? cell : null);
      return false;
    }
    const move = moveFor(holding, cell);
    if (move) return this.send(move);
    if (this.view.stacks[cell] === '') sayRefused('Pick a stack from the tray first.');
    return false;
  }

  async undo(): Promise<void> {
    const { undoable } = this.match.snapshot();
    const seat = this.match.seats.find((mine) => undoable[mine]);
    if (seat === undefined || !this.offersUndo) sayRefused(this.whyNoUndo());
    else await this.session.send(() => this.match.undo(seat));
  }

  private whyNoUndo(): string {
    const { setup, moves } = this.view;
    if (!hasUndo(setup)) return `The ${setup.short ? 'short game' : 'Daily'} has no undo.`;
    if (!this.offersUndo) return 'A game against the computer has no undo.';
    if (moves === 0) return 'There is nothing to undo yet.';
    return setup.mode === 'challenge'
      ? 'Challenge allows one undo a level.'
      : 'Only your last move can be undone, once.';
  }

  private mayAct(): boolean {
    const { match, view } = this;
    if (this.isSending) return false;
    if (!this.session.isPlaying) this.session.refuseWatcher();
    else if (view.ending) sayRefused('The game is over.');
    else if (!match.seats.includes(seatToMove(view))) sayRefused('It is the other player’s turn.');
    else return true;
    return false;
  }

  private hold(holding: Holding): void {
    this.store.setState({ holding });
    playSound(SOUNDS.lift);
  }

  private chooseSwapStart(from: number | null): void {
    const stack = from === null ? null : (this.view.stacks[from] ?? '');
    const fault = stack === '' ? 'Choose a stack to swap.' : stack && swappingFault(stack);
    if (fault && from !== null) this.refuseAt(from, fault);
    else this.hold({ type: 'swap', from });
  }

  private refuseAt(cell: number | null, reason: string): void {
    sayRefused(reason);
    if (cell !== null) this.onRefusedCell(cell);
  }

  private async send(move: Move): Promise<boolean> {
    const seat = seatToMove(this.view);
    // The rules are asked here first, so that a slow host does not delay the shake.
    const refusal = refusalOf(this.view, seat, move);
    if (refusal) this.refuseAt('cell' in move ? move.cell : null, refusal.refused);
    const isAccepted = !refusal && (await this.session.submit(move, seat));
    if (isAccepted) this.store.setState({ target: null });
    return isAccepted;
  }
}
