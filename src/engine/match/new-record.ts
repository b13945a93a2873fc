import { range } from 'es-toolkit';
import type { Game, Rules, Seed } from '../core/contract';
import { clip, MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from '../core/limits';
import { recordOf } from '../core/record';
import type { GameRecord, Player } from '../core/record';
import { parseSeed, parseSetup } from '../core/setup';
import { Timeline } from '../core/timeline';

// No 0, 1, i, l or o, which are mistaken for one another when a seed is read out or typed.
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

export interface NewMatch {
  /** Fields left out take their defaults. */
  readonly setup: unknown;
  readonly seed?: Seed;
  /** The newest, if left out. */
  readonly rulesVersion?: number;
  /** Seats left out are people, named by number. */
  readonly players?: readonly Player[];
  readonly title?: string;
}

// Unlike randomUUID, getRandomValues also exists on a page served over plain HTTP.
function randomText(length: number): string {
  const words = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(words, (word) => ALPHABET.charAt(word % ALPHABET.length)).join('');
}

export function newId(): string {
  return randomText(16);
}

export function newSeed(): Seed {
  return randomText(8);
}

function seatPlayer(player: Player | undefined, seat: number): Player {
  const name = clip(player?.name.trim() || `Player ${seat + 1}`, MAX_NAME_LENGTH);
  return player?.bot ? { name, bot: player.bot } : { name };
}

/** The record of a match with no moves yet. Throws an InputError for a bad setup or seed. */
export function newRecord<G extends Game>(
  rules: Rules<G>,
  request: NewMatch,
  titleFor: (setup: G['setup']) => string,
): GameRecord<G> {
  const setup = parseSetup(rules, request.setup);
  const seed = parseSeed(request.seed ?? newSeed());
  const { rulesVersion = rules.version } = request;
  const now = new Date().toISOString();
  return recordOf(new Timeline(rules, { setup, seed, rulesVersion }), {
    id: newId(),
    revision: 0,
    title: clip(request.title ?? titleFor(setup), MAX_TITLE_LENGTH),
    players: range(rules.seats(setup)).map((seat) => seatPlayer(request.players?.[seat], seat)),
    createdAt: now,
    updatedAt: now,
    idleMs: 0,
  });
}
