import * as z from 'zod';
import type { Game, Rules } from './contract';
import { firstIssue, InputError } from './errors';
import { hashOf } from './hash';
import { lengthOf, MAX_NAME_LENGTH, MAX_RECORD_BYTES, MAX_SEED_LENGTH, MAX_TITLE_LENGTH } from './limits';
import { RECORD_FORMAT, RECORD_VERSION } from './record';
import type { GameRecord } from './record';

function textUpTo(length: number): z.ZodString {
  return z.string().refine((text) => lengthOf(text) <= length, `Longer than ${length} characters`);
}

const count = z.int().min(0);
const version = z.int().min(1);
/** Tools that read and rewrite JSON, PowerShell for one, respell times. */
const time = z.union([
  z.iso.datetime({ offset: true }),
  z
    .string()
    .pipe(z.coerce.date())
    .transform((date) => date.toISOString()),
]);

/** The fields that every format version keeps, so that any release can say what a file is. */
const headingSchema = z.object({ format: z.literal(RECORD_FORMAT), formatVersion: version });
const subjectSchema = z.object({ game: textUpTo(64), rulesVersion: version });

const bodySchema = z.object({
  ...headingSchema.shape,
  ...subjectSchema.shape,
  id: z.string().regex(/^[\w-]{1,64}$/),
  revision: count,
  title: textUpTo(MAX_TITLE_LENGTH),
  players: z.array(z.object({ name: textUpTo(MAX_NAME_LENGTH), bot: z.string().optional() })),
  createdAt: time,
  updatedAt: time,
  idleMs: count,
  seed: textUpTo(MAX_SEED_LENGTH),
  setup: z.unknown(),
  state: z.unknown(),
  moves: z.array(z.unknown()),
  hash: z.string(),
});

const moveSchema = z.strictObject({ seat: count, move: z.unknown(), ms: count.optional() });
const undoSchema = z.strictObject({ seat: count, undo: z.int().min(1) });

function damaged(cause: string): InputError {
  return new InputError(`This save is damaged: ${cause}.`);
}

function parsePart<Value>(schema: z.ZodType<Value>, value: unknown, part: string): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw damaged(`${part} is not valid (${firstIssue(parsed.error)})`);
  return parsed.data;
}

export function checkRecordSize(bytes: number): void {
  if (bytes <= MAX_RECORD_BYTES) return;
  throw new InputError(`This file is too large for a save: the limit is ${MAX_RECORD_BYTES / 1e6} MB.`);
}

/** Parses a file's text as JSON. Check the size of the file before decoding it. */
export function parseRecordFile(contents: string): unknown {
  const text = contents.trim();
  if (text === '') throw new InputError('This file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(RECORD_FORMAT)) throw damaged('it is cut short, or is no longer valid JSON');
    throw new InputError('This is not a Pentacade save: it is not a JSON file.');
  }
}

/** The id of the game that a record is for. */
export function gameOfRecord(data: unknown): string {
  if (!headingSchema.pick({ format: true }).safeParse(data).success) {
    throw new InputError('This is not a Pentacade save.');
  }
  const { formatVersion } = parsePart(headingSchema, data, 'its heading');
  if (formatVersion > RECORD_VERSION) {
    throw new InputError(
      `This save is from a newer Pentacade (format ${formatVersion}; this one reads ${RECORD_VERSION}).`,
    );
  }
  return parsePart(subjectSchema, data, 'its heading').game;
}

/** Checks a record's shape and hash, without replaying it. Throws an InputError that names the cause. */
export function readRecord<G extends Game>(rules: Rules<G>, data: unknown): GameRecord<G> {
  const game = gameOfRecord(data);
  if (game !== rules.id) throw new InputError(`This is a save of another game: ${JSON.stringify(game)}.`);
  const { rulesVersion } = parsePart(subjectSchema, data, 'its heading');
  if (rulesVersion > rules.version) {
    throw new InputError(
      `This save is from a newer Pentacade (${game} rules ${rulesVersion}; this one has ${rules.version}).`,
    );
  }

  const body = parsePart(bodySchema, data, 'a field');
  const setup = parsePart(rules.schemas.setup, body.setup, 'its setup');
  const state = parsePart(rules.schemas.state, body.state, 'its position');
  if (hashOf(state) !== body.hash) throw damaged('its position does not match its hash');
  if (body.players.length !== rules.seats(setup)) throw damaged('its players do not fit its setup');

  const moves = body.moves.map((entry, index) => {
    const part = `move ${index + 1}`;
    if (entry instanceof Object && 'undo' in entry) return parsePart(undoSchema, entry, part);
    const stamped = parsePart(moveSchema, entry, part);
    return { ...stamped, move: parsePart(rules.schemas.move, stamped.move, part) };
  });
  return { ...body, setup, state, moves };
}
