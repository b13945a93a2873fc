import { mapValues } from 'es-toolkit';
import * as z from 'zod';
import { chooseMove } from '../../src/engine/core/bot';
import { Api } from '../../src/engine/net/rooms/api';
import { rulebook } from '../../src/games/rulebook';
import { LIMITS } from '../../src/server/limits';
import { createServer } from '../../src/server/server';
import { verify } from '../../src/server/tasks';
import { hiddenCards } from '../games/hidden-cards';
import { turnClock } from '../games/turn-clock';
import { twoBoards } from '../games/two-boards';

function forTwo(game, extras) {
  const online = {
    minSeats: 2,
    maxSeats: 2,
    options: z.strictObject({}),
    describe: () => 'A test',
    roles: [{ id: 'first', label: 'First', seat: 0 }],
    setupFor: (options) => options,
    bots: [{ id: 'random', label: 'Easy' }],
    standIn: 'greedy',
    quickModes: [{ id: 'any', label: 'Any', seats: 2, options: {} }],
  };
  return { ...game, online: { ...online, ...extras } };
}

const GAMES = [
  ...rulebook.filter(({ online }) => online),
  forTwo(twoBoards),
  forTwo(hiddenCards, { turnMs: 400 }),
  forTwo(turnClock, { options: z.strictObject({ ms: z.int().default(600_000) }) }),
];

export const gameNamed = (id) => GAMES.find(({ rules }) => rules.id === id);

const NO_LIMITS = mapValues(LIMITS, () => 1e6);
const BRISK = { botPause: 0, tick: 50, roundup: 300, retry: 50 };

/** The real server in this process, on a free loopback port, with three tiny games beside the real ones. */
export async function startArcade(database, { timings, limits, port = 0, ...options } = {}) {
  const app = await createServer({
    site: null,
    games: GAMES,
    databaseUrl: database.url,
    askBot: async (game, request) => chooseMove(gameNamed(game).bots, request),
    ranking: { games: rulebook, verify: async (game, record) => verify({ game, record }) },
    timings: { ...BRISK, ...timings },
    limits: { ...NO_LIMITS, ...limits },
    ...options,
  });
  const url = `${await app.listen({ host: '127.0.0.1', port })}/`;
  return { url, port: Number(new URL(url).port), api: new Api(url), stop: () => app.close() };
}
