import type { FastifyInstance } from 'fastify';
import { guardApi } from './answers';
import { createApp, dropConnectionsOnClose } from './app';
import type { AppOptions } from './app';
import { InvitationStore } from './friends/invitation-store';
import { LeagueStore } from './friends/league-store';
import { Leagues } from './friends/leagues';
import { addFriendRoutes } from './friends/routes';
import { tuneGarbageCollector } from './garbage-collector';
import { Limiter } from './limiter';
import { LIMITS } from './limits';
import type { Limits } from './limits';
import type { MetricsAddress } from './metrics';
import { Boards } from './profiles/boards';
import type { Ranking } from './profiles/boards';
import { ProfileStore } from './profiles/profile-store';
import { addProfileRoutes } from './profiles/routes';
import { ScoreStore } from './profiles/score-store';
import { addTelemetryRoutes } from './profiles/telemetry-routes';
import { Peers } from './rooms/cluster/peers';
import { PlayClock } from './rooms/match/play-clock';
import type { OnlineGame } from './rooms/room-data';
import { Rooms } from './rooms/rooms';
import type { AskBot } from './rooms/services';
import { addRoomRoutes } from './routes';
import { acceptConnections, createSockets } from './sockets/gateway';
import { openDatabase } from './store/open-database';
import { RoomStore } from './store/room-store';
import { TIMINGS } from './timings';
import type { Timings } from './timings';

export interface ServerOptions extends AppOptions {
  readonly games: readonly OnlineGame[];
  /** Empty for SQLite in the user's data folder. */
  readonly databaseUrl: string;
  readonly askBot: AskBot;
  /** Left out, no game has leaderboards. */
  readonly ranking?: Ranking;
  readonly lanUrl?: () => string | null;
  readonly timings?: Partial<Timings>;
  readonly limits?: Partial<Limits>;
  readonly metrics?: MetricsAddress;
}

/** The site with its online rooms, ready to listen. Closing it lets every move that has arrived finish. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { games, askBot, proxies = 0, lanUrl = () => null } = options;
  tuneGarbageCollector();
  const app = await createApp(options);
  const database = await openDatabase(options.databaseUrl, app.log);
  const io = await createSockets(app, database);

  const store = new RoomStore(database);
  const peers = new Peers(database.peers && io);
  const timings = { ...TIMINGS, ...options.timings };
  const counts = { rooms: () => rooms.size, sockets: () => io.engine.clientsCount };
  const metrics =
    options.metrics && (await (await import('./metrics')).serveMetrics(options.metrics, counts));
  const rooms: Rooms = new Rooms(games, {
    onMove: metrics?.onMove,
    store,
    peers,
    askBot,
    timings,
    clock: new PlayClock(store),
    log: app.log,
  });
  const limits = { ...LIMITS, ...options.limits };
  const limiter = new Limiter(rooms, limits);

  acceptConnections(io, app, limiter, proxies);
  const profiles = new ProfileStore(database.prisma);
  const leagueStore = new LeagueStore(database.prisma);
  const scores = new ScoreStore(database.prisma, limits.replayMegabytes * 1e6);
  const boards = new Boards(scores, leagueStore, options.ranking);
  const leagues = new Leagues(leagueStore, options.ranking?.games ?? []);
  async function addApi(api: FastifyInstance): Promise<void> {
    guardApi(api, limiter, profiles);
    addRoomRoutes(api, { rooms, limiter, lanUrl });
    addFriendRoutes(api, { leagues, invitations: new InvitationStore(database.prisma), limiter });
    addTelemetryRoutes(api, database.prisma);
    await addProfileRoutes(api, { profiles, boards, limiter });
  }
  await app.register(addApi, { prefix: '/api' });
  app.get('/readyz', async (_request, reply) => {
    // A write that changes nothing, since a database that can only be read takes no move.
    const isUp = await database.prisma.$executeRaw`DELETE FROM migration WHERE name = ''`.then(
      () => true,
      () => false,
    );
    return reply.code(isUp ? 200 : 503).send({ ok: isUp });
  });

  app.addHook('preClose', async () => {
    await rooms.close();
    // Closing the transports, rather than disconnecting the sockets, makes clients reconnect to another server.
    io.engine.close();
    await rooms.close();
    peers.flush();
    await io.sockets.adapter.close();
  });
  dropConnectionsOnClose(app);
  app.addHook('onClose', () => database.close());
  app.addHook('onClose', async () => metrics?.close());
  await rooms.sweep();
  return app;
}
