import { refuse } from '../../../../engine/core/contract';
import type { Refusal, Seat } from '../../../../engine/core/contract';
import type { View } from '../game';

/** How long a smith must be waited for before the other may go on alone. */
export const GRACE_SECONDS = { playing: 30, choosing: 60 };
export const NOBODY_READY = [false, false];
export const ONLINE_ONLY = refuse('That is only for online play.');

export function isPlaying({ phase }: View): boolean {
  return phase.kind === 'fight' || phase.kind === 'round' || phase.kind === 'drill';
}

/** Whether the other smith has gone on without this one. */
export function isLeftBehind(view: View, seat: Seat): boolean {
  return 'crew' in view && view.crew?.alone === 1 - seat;
}

/** The seats that a fight or a round is paused for. */
export function unreadySeats(view: View): Seat[] {
  if (!view.ready || !isPlaying(view)) return [];
  return view.ready.flatMap((isReady, seat) => (isReady || isLeftBehind(view, seat) ? [] : [seat]));
}

export function graceMsOf(view: View): number {
  return GRACE_SECONDS[isPlaying(view) ? 'playing' : 'choosing'] * 1000;
}

/** Why a seat may not stop waiting for the other, `ms` after the last move; null if it may. */
export function objectionToLeaving(
  view: View,
  waitingOn: readonly Seat[],
  seat: Seat,
  ms: number,
): Refusal | null {
  if (!view.setup.online) return ONLINE_ONLY;
  if (waitingOn.includes(seat)) return refuse('The game is waiting for you.');
  const seconds = Math.ceil((graceMsOf(view) - ms) / 1000);
  return seconds > 0 ? refuse(`The other smith has ${seconds} s more.`) : null;
}
