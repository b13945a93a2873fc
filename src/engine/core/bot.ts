import type { Game, Seat, Seed } from './contract';
import { hashOf } from './hash';
import { Rng } from './rng';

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

/** A turn as it is sent to a worker. */
export interface BotRequest {
  readonly bot: string;
  readonly view: unknown;
  readonly seat: Seat;
  readonly seed: Seed;
}

export function chooseMove<G extends Game>(
  bots: Bots<G>,
  { bot: name, view, seat, seed }: BotRequest,
): G['move'] {
  const bot = botNamed(bots, name);
  if (!bot) throw new Error(`There is no computer player called "${name}".`);
  return bot.choose({ view, seat, rng: Rng.from(seed, 'bot') });
}

/** What a bot in a local match draws from. Hashed, because the match's own seed would tell it what is coming. */
export function botSeed(matchSeed: Seed, position: number): Seed {
  return hashOf([matchSeed, 'bot', position]);
}
