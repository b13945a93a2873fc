import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import type { Command } from 'commander';
import * as z from 'zod';
import { batchSchema, summariseRuns, TELEMETRY_FORMAT } from '../engine/career/telemetry-notes';
import type { Batch, Note } from '../engine/career/telemetry-notes';
import { firstIssue, InputError, messageOf } from '../engine/core/errors';
import { hashOf } from '../engine/core/hash';
import { decodeText } from '../engine/storage/decode-text';
import { rulebook } from '../games/rulebook';
import { databaseOption, withDatabase } from './database';
import type { DatabaseOptions } from './database';

const fileSchema = batchSchema.extend({ format: z.literal(TELEMETRY_FORMAT), formatVersion: z.literal(1) });

async function readBatch(file: string): Promise<Batch> {
  try {
    const parsed = fileSchema.safeParse(JSON.parse(await decodeText(readFileSync(file))));
    if (parsed.success) return parsed.data;
    throw new Error(firstIssue(parsed.error));
  } catch (error) {
    throw new InputError(`${file} is not a readable telemetry file (${messageOf(error).split('\n')[0]}).`);
  }
}

function storedBatches(options: DatabaseOptions): Promise<Batch[]> {
  return withDatabase(options, async ({ prisma }) => {
    const rows = await prisma.telemetry.findMany({ orderBy: { at: 'asc' } });
    return rows.map(({ source, events }) =>
      batchSchema.parse({ source, events: JSON.parse(events) as unknown }),
    );
  });
}

/** Each player's notes in order. Two exports by one player overlap, so a note counts once. */
function notesByPlayer(batches: readonly Batch[]): Note[][] {
  const players = new Map<string, Map<string, Note>>();
  for (const { source, events } of batches) {
    const own = players.get(source) ?? new Map<string, Note>();
    players.set(source, own);
    for (const event of events) own.set(hashOf(event), event);
  }
  return [...players.values()].map((own) => [...own.values()].sort((first, second) => first.at - second.at));
}

function summarise(batches: readonly Batch[]): Record<string, unknown> {
  const everyone = notesByPlayer(batches);
  const games = [...new Set(everyone.flat().map(({ game }) => game))].sort();
  const summaries = games.map((id) => {
    const players = everyone
      .map((own) => own.filter(({ game }) => game === id))
      .filter((own) => own.length > 0);
    const telemetry = rulebook.find(({ rules }) => rules.id === id)?.career.telemetry;
    return [id, { ...summariseRuns(players), ...telemetry?.summarise?.(players) }] as const;
  });
  return Object.fromEntries(summaries);
}

export function addTelemetryCommand(program: Command): void {
  program
    .command('telemetry')
    .description('summarise the telemetry that players exported, or sent to the server')
    .argument('[files...]', 'exported files; without any, what the server’s database holds')
    .addOption(databaseOption())
    .option('--json', 'print it as one line of JSON')
    .action(async (files: string[], options: DatabaseOptions & { json?: boolean }) => {
      const summary = summarise(
        files.length > 0 ? await Promise.all(files.map(readBatch)) : await storedBatches(options),
      );
      // `inspect` escapes control characters in players' text, which a terminal would interpret.
      console.log(
        options.json ? JSON.stringify(summary) : inspect(summary, { depth: null, maxArrayLength: null }),
      );
    });
}
