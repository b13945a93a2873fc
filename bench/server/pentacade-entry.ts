import { itemAt } from '../../src/engine/core/arrays';
import { onlineGames } from '../../src/games/rulebook';
import { createServer } from '../../src/server/server';
import { reportToParent } from './child';
import { tally } from './tally';

// The server of `pentacade serve`, but for one more game, and no limits on the one address that all clients share.
const app = await createServer({
  site: null,
  games: [...onlineGames, tally],
  databaseUrl: itemAt(process.argv, 2),
  askBot: () => Promise.reject(new Error('The benchmark seats no bots.')),
  limits: { seats: 1e9, misses: 1e9, requests: 1e9, sockets: 1e9 },
  logLevel: 'warn',
});
reportToParent(`${await app.listen({ host: '127.0.0.1', port: 0 })}/`);
