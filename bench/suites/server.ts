import { pathToFileURL } from 'node:url';
import { range } from 'es-toolkit';
import { bundle } from '../../scripts/bundled-pool';
import { chooseMove } from '../../src/engine/core/bot';
import { rulebook } from '../../src/games/rulebook';
import type { Figure, Suite } from '../benchmark';
import { forkServer } from '../server/child';
import type { ChildServer, Usage } from '../server/child';
import { onEachDatabase } from '../server/databases';
import { flatOut, openTables, paced } from '../server/loads';
import { installRival } from '../server/rival-package';
import { openRivalTable } from '../server/rival-tables';
import { openTable } from '../server/tables';
import type { BenchTable, Seating } from '../server/tables';

const BUSY_ROOMS = 100;
const BUSY_SECONDS = 8;
const REAL_ROOMS = 1000;
/** Long enough for each half to hold the full garbage collections of a server that has been up for hours. */
const PACED_SECONDS = 240;
/** Rooms are first played up to this far, so that the load has games at every stage, and rematches. */
const HEAD_START_MOVES = 80;
/** Random chess runs to hundreds of plies. People's games last about this many, and then have a rematch. */
const CHESS_PLIES = 80;

const OURS = pathToFileURL(await bundle('bench/server/pentacade-entry.ts', 'build/bench-server'));
const RIVAL = new URL('../server/rival-entry.ts', import.meta.url);
const TALLY: Seating = { game: 'tally', players: 2, choose: () => null };

function realSeating(index: number): Seating {
  const [game, players] = index % 2 === 0 ? ['royal-showdown', 2] : ['harvest-hallow', 3];
  const bots = rulebook.find(({ rules }) => rules.id === game)?.bots;
  if (!bots) throw new Error(`There is no game called ${game}`);
  return {
    game,
    players,
    choose: ({ view, viewer, position }) =>
      game === 'royal-showdown' && position >= CHESS_PLIES
        ? { type: 'resign' }
        : chooseMove(bots, { bot: 'random', view, seat: Number(viewer), seed: `${index} ${position}` }),
  };
}

async function withTables<Result>(
  starting: Promise<ChildServer>,
  count: number,
  open: (url: string, index: number) => Promise<BenchTable>,
  measure: (tables: BenchTable[], server: ChildServer) => Promise<Result>,
): Promise<Result> {
  const server = await starting;
  let tables: BenchTable[] = [];
  try {
    tables = await openTables(count, (index) => open(server.url, index));
    return await measure(tables, server);
  } finally {
    for (const table of tables) table.close();
    await server.stop();
  }
}

async function openInMidGame(url: string, index: number): Promise<BenchTable> {
  const table = await openTable(url, realSeating(index));
  for (const _ of range((index >> 1) % HEAD_START_MOVES)) await table.move();
  return table;
}

async function busyFigure(name: string, databaseUrl: string, rivalRate: number): Promise<Figure> {
  const open = (url: string): Promise<BenchTable> => openTable(url, TALLY);
  const measure = (tables: BenchTable[]): Promise<number> => flatOut(tables, BUSY_SECONDS);
  return {
    name: `${name}, ${BUSY_ROOMS} rooms flat out`,
    value: await withTables(forkServer(OURS, [databaseUrl]), BUSY_ROOMS, open, measure),
    unit: 'moves a second',
    baseline: { name: 'boardgame.io, in memory', value: rivalRate },
    target: name === 'SQLite' ? 'above the baseline' : undefined,
  };
}

async function pacedFigures(name: string, databaseUrl: string, seconds: number): Promise<Figure[]> {
  const measure = (tables: BenchTable[], server: ChildServer): ReturnType<typeof paced> =>
    paced(server, tables, seconds);
  const { median, p99, moves, usage } = await withTables(
    forkServer(OURS, [databaseUrl]),
    REAL_ROOMS,
    openInMidGame,
    measure,
  );
  const { start, halfway, end } = usage;
  const load = `${name}, ${REAL_ROOMS} real rooms`;
  const memory = (name: string, field: keyof Usage): Figure => ({
    name: `${load}, ${name}`,
    value: end[field],
    unit: 'MB',
    baseline: { name: `${seconds / 2} s earlier`, value: halfway[field] },
  });
  return [
    {
      name: `${load}, 99th percentile`,
      value: p99,
      unit: 'ms',
      baseline: { name: 'median', value: median },
      target: 'under 100 ms',
    },
    memory('heap', 'heapMb'),
    memory('memory outside the heap', 'nativeMb'),
    memory('peak resident memory', 'peakMb'),
    {
      name: `${load}, server's processor time for a move`,
      value: (end.cpuMs - start.cpuMs) / moves,
      unit: 'ms',
      baseline: { name: 'a whole core', value: (end.upMs - start.upMs) / moves },
      target: 'at most 0.6 ms',
    },
  ];
}

/** Its arguments leave parts out: `sqlite` or `postgres`, `busy` or `paced`. A number sets the paced seconds. */
export const run: Suite = async (args) => {
  const seconds = args.map(Number).find((value) => value > 0) ?? PACED_SECONDS;
  const isBusy = !args.includes('paced');
  let rivalRate = 0;
  if (isBusy) {
    installRival();
    rivalRate = await withTables(forkServer(RIVAL, []), BUSY_ROOMS, openRivalTable, (tables) =>
      flatOut(tables, BUSY_SECONDS),
    );
  }

  return onEachDatabase(args, async (name, url) => [
    ...(isBusy ? [await busyFigure(name, url, rivalRate)] : []),
    ...(args.includes('busy') ? [] : await pacedFigures(name, url, seconds)),
  ]);
};
