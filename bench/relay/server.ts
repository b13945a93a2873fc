// The real server, in a process of its own so that its processor time can be told from its clients'.
import type { AddressInfo } from 'node:net';
import { chooseMove } from '../../src/engine/core/bot';
import { stacksmith } from '../../src/games/stacksmith/headless';
import { online } from '../../src/games/stacksmith/rules/online';
import { createServer } from '../../src/server/server';

const UNLIMITED = 1e9;

const app = await createServer({
  site: null,
  games: [{ rules: stacksmith.rules, online }],
  databaseUrl: process.argv[2] ?? '',
  askBot: async (_game, request) => chooseMove(stacksmith.bots, request),
  // Every client comes from one address.
  limits: { seats: UNLIMITED, requests: UNLIMITED, sockets: UNLIMITED },
});
await app.listen({ host: '127.0.0.1', port: 0 });

const atStart = process.cpuUsage();
process.send?.((app.server.address() as AddressInfo).port);
process.on('message', () => {
  const { user, system } = process.cpuUsage(atStart);
  process.send?.((user + system) / 1e6);
});
process.on('disconnect', () => void app.close().finally(() => process.exit()));
