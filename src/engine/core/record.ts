import { isRefusal } from './contract';
import type { Game, Rules } from './contract';
import { InputError } from './errors';
import { hashOf } from './hash';
import { Timeline } from './timeline';
import type { Origin, Past } from './timeline';

export const RECORD_FORMAT = 'pentacade-record';
export const RECORD_VERSION = 1;

export interface Player {
  readonly name: string;
  /** The bot that plays this seat; a person if absent. */
  readonly bot?: string;
}

/** A record's metadata. None of it affects play, and the hash leaves it out. */
export interface Label {
  readonly id: string;
  /** Goes up with each write, so that one tab can tell that another has written. */
  readonly revision: number;
  readonly title: string;
  readonly players: readonly Player[];
  /** ISO 8601, with its zone. */
  readonly createdAt: string;
  readonly updatedAt: string;
  /** Time that has run since the last entry, so that closing a game does not refund its clock. */
  readonly idleMs: number;
}

/** The one format of a save, an exported file and a replay. */
export interface GameRecord<G extends Game = Game> extends Label, Origin<G>, Past<G> {
  readonly format: typeof RECORD_FORMAT;
  readonly formatVersion: number;
  readonly game: string;
  readonly hash: string;
}

/** A record without its hash, which is the slow part to make. */
export type UnhashedRecord<G extends Game = Game> = Omit<GameRecord<G>, 'hash'>;

export function withHash<G extends Game>(record: UnhashedRecord<G>): GameRecord<G> {
  return { ...record, hash: hashOf(record.state) };
}

export function recordOf<G extends Game>(timeline: Timeline<G>, label: Label): GameRecord<G> {
  return withHash(unhashedRecordOf(timeline, label));
}

export function unhashedRecordOf<G extends Game>(timeline: Timeline<G>, label: Label): UnhashedRecord<G> {
  const { id, revision, title, players, createdAt, updatedAt, idleMs } = label;
  const { setup, seed, rulesVersion } = timeline.origin;
  return {
    format: RECORD_FORMAT,
    formatVersion: RECORD_VERSION,
    game: timeline.rules.id,
    rulesVersion,
    id,
    revision,
    title,
    players,
    createdAt,
    updatedAt,
    idleMs,
    setup,
    seed,
    moves: [...timeline.log],
    state: timeline.state,
  };
}

/** Opens a record from its state, without replaying. */
export function resume<G extends Game>(rules: Rules<G>, record: GameRecord<G>): Timeline<G> {
  return new Timeline(rules, record, record);
}

/** Plays a record's moves again, and throws the reason unless they lead to its state. */
export function replay<G extends Game>(rules: Rules<G>, record: GameRecord<G>): Timeline<G> {
  const timeline = new Timeline(rules, record);
  for (const [index, entry] of record.moves.entries()) {
    const step = timeline.append(entry);
    if (isRefusal(step)) {
      throw new InputError(`This save is damaged: move ${index + 1} is refused. ${step.refused}`);
    }
  }
  if (hashOf(timeline.state) !== record.hash) {
    throw new InputError('This save is damaged: its seed and moves do not lead to its saved position.');
  }
  return timeline;
}

export function recordText(record: unknown): string {
  return `${JSON.stringify(record)}\n`;
}
