import { loadavg } from 'node:os';
import { percentile, range, sum } from 'es-toolkit';
import * as z from 'zod';
import { firstIssue, InputError } from '../../src/engine/core/errors';
import type { Figure, Suite } from '../benchmark';
import { startServers } from '../relay/servers';
import { playTable } from '../relay/table';
import type { Outcome } from '../relay/table';

const FIGHTS_A_RUN = 2;

const settingsSchema = z.strictObject({
  fights: z.coerce.number().int().min(1).default(100),
  /** Versus matches played beside them, a round of each in earnest. */
  versus: z.coerce.number().int().min(1).default(3),
  /** How many relays are played at once. */
  rooms: z.coerce.number().int().min(1).default(17),
  servers: z.coerce.number().int().min(1).max(4).default(1),
  rtt: z.coerce.number().min(0).default(120),
  jitter: z.coerce.number().min(0).default(40),
  /** The mean seconds between one client's disconnects. */
  cuts: z.coerce.number().min(1).default(60),
});

function settingsFrom(args: readonly string[]): z.infer<typeof settingsSchema> {
  const parsed = settingsSchema.safeParse(Object.fromEntries(args.map((arg) => arg.split('='))));
  if (!parsed.success) throw new InputError(`Give settings such as rtt=300 (${firstIssue(parsed.error)}).`);
  return parsed.data;
}

function total(outcomes: readonly Outcome[], figureOf: (outcome: Outcome) => number): number {
  return sum(outcomes.map(figureOf));
}

function trafficOf(mode: string, outcomes: readonly Outcome[]): Figure {
  const seconds = total(outcomes, (outcome) => outcome.seconds);
  return {
    name: `a ${mode} player’s traffic, both ways`,
    value: total(outcomes, ({ bytes }) => Math.max(...bytes)) / seconds,
    unit: 'bytes a second',
    baseline: {
      name: 'a whole view in each update',
      value: total(outcomes, (outcome) => outcome.bytesAsViews) / seconds,
    },
    target: 'under 5000',
  };
}

export const run: Suite = async (args) => {
  const settings = settingsFrom(args);
  const conditions = {
    roundTripMs: settings.rtt,
    jitterMs: settings.jitter,
    cutEveryMs: settings.cuts * 1000,
  };
  const servers = await startServers(settings.servers);
  const relays: Outcome[] = [];
  let promised = 0;

  async function playRelays(): Promise<void> {
    while (promised < settings.fights) {
      promised += FIGHTS_A_RUN;
      relays.push(
        await playTable(servers.ports, conditions, { mode: 'relay', difficulty: 'apprentice' }, FIGHTS_A_RUN),
      );
    }
  }
  const playVersus = (): Promise<Outcome> =>
    playTable(servers.ports, conditions, { mode: 'versus', difficulty: 'apprentice' }, 1);
  const [duels] = await Promise.all([
    Promise.all(range(settings.versus).map(playVersus)),
    ...range(settings.rooms).map(playRelays),
  ]);
  const processorSeconds = await servers.stop();

  const all = [...relays, ...duels];
  const waits = relays.flatMap(({ handOverMs }) => handOverMs);
  const seconds = total(all, (outcome) => outcome.seconds);
  const handOver = { name: 'the wait at hand-over, median', unit: 'ms', value: percentile(waits, 50) };
  const traffic = trafficOf('relay', relays);
  const capacity = {
    name: 'fights that one core carries',
    unit: 'fights',
    value: seconds / processorSeconds,
  };
  const facts = {
    fights: total(relays, ({ fights }) => fights),
    desyncs: total(all, ({ desyncs }) => desyncs),
    replayMismatches: all.filter(({ isReplayed }) => !isReplayed).length,
    versusRounds: total(duels, ({ fights }) => fights),
    disconnects: total(all, ({ disconnects }) => disconnects),
    handOvers: waits.length,
    handOverMs: Math.round(handOver.value),
    handOverP90Ms: Math.round(percentile(waits, 90)),
    bytesPerSecond: Math.round(traffic.value),
    fightsPerCore: Math.round(capacity.value),
    roundTripMs: settings.rtt,
    servers: settings.servers,
    database: servers.database,
    load: Number(loadavg()[1]?.toFixed(1)),
  };
  if (facts.desyncs + facts.replayMismatches > 0) process.exitCode = 1;
  const figures = [
    { ...handOver, baseline: { name: 'the link alone', value: settings.rtt }, target: 'under 150 at 120' },
    traffic,
    trafficOf('versus', duels),
    {
      ...capacity,
      baseline: { name: 'the rules alone', value: (seconds * 1000) / total(all, ({ replayMs }) => replayMs) },
    },
  ];
  return { facts, figures };
};
