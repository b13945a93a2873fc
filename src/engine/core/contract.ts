import type { ZodType } from 'zod';
import type { Entry } from './log';

/** A player's place at the table, counted from 0. */
export type Seat = number;
export type Seed = string;
export type Viewer = Seat | 'spectator';

/** The five types that a game defines, named together so that generic code takes one parameter. */
export interface Game {
  /** What was chosen before the first move. */
  setup: unknown;
  /** Everything, secrets included, as plain JSON. */
  state: unknown;
  move: unknown;
  /** What happened during a move, for scenes and sound. */
  event: unknown;
  /** The state as one viewer may know it. */
  view: unknown;
}

export interface Schemas<G extends Game> {
  /** Every field has a default, so that `{}` is the ordinary game. */
  readonly setup: ZodType<G['setup']>;
  readonly state: ZodType<G['state']>;
  readonly move: ZodType<G['move']>;
}

export interface Step<G extends Game> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

export interface Refusal {
  /** A sentence fit to show the player. */
  readonly refused: string;
}

export interface Result {
  /** A sentence that says why the match ended. */
  readonly reason: string;
  /** Each seat's share of the win, from 0 to 1; null in a game that nobody can win. */
  readonly shares: readonly number[] | null;
  /** Set when a room stopped the match before its rules ended it. Such a match counts for nobody's career. */
  readonly isCutShort?: boolean;
}

export interface Standing {
  readonly scores: readonly number[];
  /** The level, fight, round or points reached. */
  readonly progress: number;
  /** A few words for lists of saves, such as "Level 4, 860 points". */
  readonly summary: string;
  readonly result: Result | null;
  /** A puzzle or a drill. Continue passes over it, and a new try replaces an unfinished one. */
  readonly isAside?: boolean;
}

export interface Deadline<G extends Game> {
  /** Counted from the last entry of the log. */
  readonly ms: number;
  readonly seat: Seat;
  readonly move: G['move'];
}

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

export interface Rules<G extends Game = Game> {
  readonly id: string;
  readonly version: number;
  readonly schemas: Schemas<G>;
  seats(setup: G['setup']): number;
  start(setup: G['setup'], seed: Seed, version: number): G['state'];
  /** Never changes `state`. The host stamps `ms`, the time since the last entry. */
  apply(state: G['state'], seat: Seat, move: G['move'], ms: number): Step<G> | Refusal;
  /** Who must act; nobody once it is over. Others may still resign or make an offer. */
  waitingOn(state: G['state']): readonly Seat[];
  standing(state: G['state']): Standing;

  view(state: G['state'], viewer: Viewer): G['view'];
  viewEvent(event: G['event'], viewer: Viewer): G['event'] | null;
  /** A state that fits the view, its secrets invented from `seed`. */
  imagine(view: G['view'], seed: Seed): G['state'];

  /** How many moves this seat may take back. */
  undoable?(state: G['state'], log: readonly Entry<G['move']>[], seat: Seat): number;
  /** What the host plays if nobody moves in time. */
  deadline?(state: G['state']): Deadline<G> | null;
  /** Merges one seat's consecutive runs of ticks. Null starts a new entry. */
  join?(first: G['move'], next: G['move']): G['move'] | null;
  readonly realTime?: RealTime<G>;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(outcome: object): outcome is Refusal {
  return 'refused' in outcome;
}

/** The top score wins, and a tie splits the win. */
export function sharesByScore(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const winners = scores.filter((score) => score === best).length;
  return scores.map((score) => (score === best ? 1 / winners : 0));
}

export function viewEvents<G extends Game>(
  rules: Rules<G>,
  events: readonly G['event'][],
  viewer: Viewer,
): G['event'][] {
  return events.map((event) => rules.viewEvent(event, viewer)).filter((event) => event !== null);
}
