import type { Game, Seat } from './contract';
import type { Rng } from './rng';

/** All that a bot may know. */
export interface Turn<G extends Game> {
  readonly view: G['view'];
  readonly seat: Seat;
  readonly rng: Rng;
}

/** Counts its budget in work and never in time, so that a simulation repeats. */
export interface Bot<G extends Game = Game> {
  choose(turn: Turn<G>): G['move'];
}

export interface Bots<G extends Game = Game> {
  readonly random: Bot<G>;
  readonly greedy: Bot<G>;
  readonly [name: string]: Bot<G>;
}

export function botNamed<G extends Game>(bots: Bots<G>, name: string): Bot<G> | undefined {
  return Object.hasOwn(bots, name) ? bots[name] : undefined;
}
