import { setInterval as every } from 'node:timers/promises';
import { sum } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays';
import { InputError } from '../../src/engine/core/errors';
import { hashOf } from '../../src/engine/core/hash';
import { replay } from '../../src/engine/core/record';
import { readRecord } from '../../src/engine/core/record-reader';
import { Api } from '../../src/engine/net/rooms/api';
import { isDuel } from '../../src/games/stacksmith/rules/game';
import type { View } from '../../src/games/stacksmith/rules/game';
import type { RoomOptions } from '../../src/games/stacksmith/rules/online';
import { rules } from '../../src/games/stacksmith/rules/rules';
import { isPlaying } from '../../src/games/stacksmith/rules/run/readiness';
import { Client } from './client';
import { openLink } from './link';
import type { Conditions } from './link';

const FRAME_MS = 16;
/** A match that makes no move for this long has hung, which fails the benchmark. */
const HUNG_MS = 60_000;

export interface Outcome {
  /** Fights or rounds played in earnest. The match is then thrown, so that its record can be checked. */
  readonly fights: number;
  readonly desyncs: number;
  readonly isReplayed: boolean;
  readonly replayMs: number;
  readonly disconnects: number;
  readonly handOverMs: readonly number[];
  /** Seconds for which a fight was running. */
  readonly seconds: number;
  /** For each of the two players. */
  readonly bytes: readonly number[];
  /** What one player would have received, had each update carried the whole view. */
  readonly bytesAsViews: number;
}

function fightsFinished(view: View): number {
  if (isDuel(view)) return view.results.length;
  return view.stats.victories + Number(view.phase.kind === 'setback' || view.checkpoint === null);
}

/** Times each hand-over, from the lock on one player's screen to the other having the piece on theirs. */
function timeHandOvers(players: readonly Client[], waits: number[]): void {
  const lockedAt = new Map<number, number>();
  for (const { live } of players) {
    live.subscribe(({ view, events }) => {
      if (isDuel(view) || view.phase.kind !== 'fight' || !events.some(({ type }) => type === 'locked'))
        return;
      const { pieces } = view.stats;
      const since = lockedAt.get(pieces);
      if (!live.seats.includes(view.phase.owner)) lockedAt.set(pieces, performance.now());
      else if (since !== undefined) waits.push(performance.now() - since);
    });
  }
}

/** Whether a record replays to its hash, and to the view that every client ended on. */
function isReplayed(data: unknown, clients: readonly Client[]): boolean {
  try {
    const final = hashOf(rules.view(replay(rules, readRecord(rules, data)).state, 'spectator'));
    return clients.every(({ live }) => hashOf(live.view) === final);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Plays one match between two bots before a spectator, each through a link of its own to the next server. */
export async function playTable(
  ports: readonly number[],
  conditions: Conditions,
  options: RoomOptions,
  fights: number,
): Promise<Outcome> {
  const api = new Api(`http://127.0.0.1:${itemAt(ports, 0)}/`);
  const host = await api.create({ game: rules.id, name: 'Sun', options });
  const tickets = [host, await api.join(host.code, 'Moon'), { code: host.code }];
  const links = await Promise.all(
    tickets.map((_, index) => openLink(itemAt(ports, index % ports.length), conditions)),
  );
  const clients = tickets.map((ticket, index) => new Client({ site: itemAt(links, index).url, ...ticket }));
  const first = itemAt(clients, 0);
  for await (const _ of every(250)) {
    if (first.connection.store.getState().match) break;
    await first.connection.command({ type: 'start' });
  }
  await Promise.all(clients.map(({ started }) => started));

  const handOverMs: number[] = [];
  const counts = { fights: 0, seconds: 0, updates: 0 };
  timeHandOvers(clients.slice(0, 2), handOverMs);
  first.match.subscribe(() => counts.updates++);
  const viewBytes = JSON.stringify(first.live.view).length;
  let lastFrame = performance.now();
  for await (const _ of every(FRAME_MS)) {
    const now = performance.now();
    const { view } = first.match.snapshot();
    if (isPlaying(view) && !rules.realTime.isPaused?.(view)) counts.seconds += (now - lastFrame) / 1000;
    lastFrame = now;
    counts.fights = Math.min(fights, fightsFinished(view));
    for (const client of clients) {
      client.isGivingUp = counts.fights === fights;
      client.act(now);
    }
    if (
      clients.every(
        ({ live, match }) => live.view.phase.kind === 'over' && live.view === match.snapshot().view,
      )
    )
      break;
    if (first.match.elapsed() > HUNG_MS) throw new Error(`Room ${host.code} hung in its ${view.phase.kind}`);
  }

  const record = await api.record(host.code);
  const replayedAt = performance.now();
  const outcome: Outcome = {
    isReplayed: isReplayed(record, clients),
    replayMs: performance.now() - replayedAt,
    fights: counts.fights,
    desyncs: sum(clients.map(({ match }) => match.desyncs)),
    disconnects: sum(links.map(({ traffic }) => traffic.cuts)),
    handOverMs,
    seconds: counts.seconds,
    bytes: links.slice(0, 2).map(({ traffic }) => traffic.bytes),
    bytesAsViews: counts.updates * viewBytes,
  };
  for (const part of [...clients, ...links]) part.close();
  return outcome;
}
