import { isRefusal } from './contract';
import type { Game, Refusal, Rules, Seat } from './contract';
import type { MoveEntry } from './log';
import { viewEvents } from './match';

/**
 * What hosts need to know of a game that is played in runs of ticks. Such a game promises that:
 *
 * - every viewer has the same view;
 * - a run's result depends neither on how it is split, nor on the `ms` that it is stamped with;
 * - chance enters the view before it bears on play, so that `imagine(view)` plays as the true state does.
 */
export interface RealTime<G extends Game> {
  readonly ticksPerSecond: number;
  /** How many milestones a seat can play on an imagined state before it would need chance that it has not seen. */
  readonly foresight: number;
  /** How many ticks a run lasts, which may be 0. Null for a move that is not a run. */
  ticksOf(move: G['move']): number | null;
  /** A run as parts of at most one tick each. */
  beatsOf(run: G['move']): G['move'][];
  /** The tick at which this seat's next run starts; null while it can play none. */
  clockOf(view: G['view'], seat: Seat): number | null;
  /** An event at which a host commits, and hashes are compared. */
  isMilestone(event: G['event']): boolean;
  /** Whether the players have been asked to send no runs. Those already on their way still count. */
  isPaused?(view: G['view']): boolean;
  /** What a host plays for a seat that has lost its connection; null if nothing need be. */
  absence?(view: G['view'], seat: Seat): G['move'] | null;
}

export type RealTimeRules<G extends Game> = Rules<G> & { readonly realTime: RealTime<G> };

export function isRealTime<G extends Game>(rules: Rules<G>): rules is RealTimeRules<G> {
  return rules.realTime !== undefined;
}

export interface Prediction<G extends Game> {
  readonly view: G['view'];
  readonly events: readonly G['event'][];
}

/** What a move does to a view, as far as that can be known without the secrets. It is the same on every machine. */
export function predict<G extends Game>(
  rules: Rules<G>,
  view: G['view'],
  { seat, move, ms = 0 }: MoveEntry<G['move']>,
): Prediction<G> | Refusal {
  const step = rules.apply(rules.imagine(view, 'prediction'), seat, move, ms);
  if (isRefusal(step)) return step;
  return { view: rules.view(step.state, 'spectator'), events: viewEvents(rules, step.events, 'spectator') };
}
