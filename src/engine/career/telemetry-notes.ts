import { percentile } from 'es-toolkit';
import * as z from 'zod';
import type { Game } from '../core/contract';

export const TELEMETRY_FORMAT = 'pentacade-telemetry';

export const noteSchema = z.looseObject({
  at: z.number(),
  game: z.string().max(64),
  /** The match that it happened in. */
  run: z.string().max(64),
  type: z.string().max(64),
});

/** One thing that happened to a player who opted in. */
export type Note = z.infer<typeof noteSchema>;

export const batchSchema = z.object({
  /** Random, and tied to no profile. It tells one player's runs from another's. */
  source: z.string().regex(/^[\w-]{1,64}$/),
  events: z.array(noteSchema),
});

export type Batch = z.infer<typeof batchSchema>;

export interface Fact {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** What a game adds to the start and end of each run, which are noted for all. */
export interface Telemetry<G extends Game = Game> {
  factsOf(before: G['view'], after: G['view'], events: readonly G['event'][]): Fact[];
  /** Further fields of `run_end`. A `cause` is one of `causes`. */
  endOf(view: G['view']): Record<string, unknown>;
  /** The ways to lose, by id, as the answers to "How did you lose?". */
  readonly causes?: Readonly<Record<string, string>>;
  /** The game's own metrics, from each player's notes in order. */
  summarise?(players: readonly (readonly Note[])[]): Record<string, unknown>;
}

export function medianOf(values: readonly number[]): number | null {
  return values.length > 0 ? percentile(values, 50) : null;
}

export function countsOf(values: readonly unknown[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) {
    if (typeof value === 'string' || typeof value === 'number')
      counts.set(`${value}`, (counts.get(`${value}`) ?? 0) + 1);
  }
  return Object.fromEntries(counts);
}

export function ofType(notes: readonly Note[], type: string): Note[] {
  return notes.filter((note) => note.type === type);
}

function shareOf(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

/** The metrics that every game has, from each player's notes of that game in order. */
export function summariseRuns(players: readonly (readonly Note[])[]): Record<string, unknown> {
  const notes = players.flat();
  const starts = new Map(ofType(notes, 'run_start').map(({ run, at }) => [run, at]));
  const ends = new Map(ofType(notes, 'run_end').map((end) => [end.run, end]));
  const minutes = [...ends.values()].flatMap(({ run, at }) => {
    const startedAt = starts.get(run);
    return startedAt === undefined ? [] : [(at - startedAt) / 60_000];
  });

  const finishers = players.filter((own) => ofType(own, 'run_end').length > 0);
  const returners = finishers.filter((own) => {
    return (
      own.findLastIndex(({ type }) => type === 'run_start') > own.findIndex(({ type }) => type === 'run_end')
    );
  });

  const answers = ofType(notes, 'answers');
  const diagnoses = answers.filter(({ run, cause }) => cause && ends.get(run)?.cause);
  const right = diagnoses.filter(({ run, cause }) => cause === ends.get(run)?.cause);
  const wordsOf = (field: string): unknown[] => answers.map((note) => note[field]).filter(Boolean);

  return {
    players: players.length,
    runsStarted: starts.size,
    runsEnded: ends.size,
    medianRunMinutes: medianOf(minutes),
    secondRunRate: shareOf(returners.length, finishers.length),
    causesOfLoss: countsOf([...ends.values()].map(({ cause }) => cause)),
    lossAnswerAccuracy: shareOf(right.length, diagnoses.length),
    howTheyLost: wordsOf('loss'),
    mostSatisfying: wordsOf('best'),
    unclear: wordsOf('unclear'),
    crashes: countsOf(ofType(notes, 'crash').map(({ message }) => message)),
  };
}
