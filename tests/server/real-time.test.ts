import { expect, it, onTestFinished, vi } from 'vitest';
import { replay } from '../../src/engine/core/record';
import { readRecord } from '../../src/engine/core/record-reader';
import { RoomConnection } from '../../src/engine/net/rooms/room-connection';
import { gameNamed } from './arcade';
import { enter, onEachDatabase, until } from './support';

const READY = { type: 'ready', isReady: true };
const NEVER = { timings: { unsaved: 1e9 } };
const ticks = (count) => ({ ticks: count, changes: [] });

/** The browser's own client. */
async function connect(server, game, ticket) {
  const { rules, online } = gameNamed(game);
  const connection = new RoomConnection(rules, online, { site: server.url, ...ticket });
  onTestFinished(() => connection.close());
  await until(() => connection.store.getState().isConnected);
  const screen = {
    connection,
    ticket,
    get match() {
      return connection.store.getState().match;
    },
    get view() {
      return screen.match.snapshot().view;
    },
    decide: (move) => screen.match.submit(screen.match.seats[0], move),
    run(move, at = rules.realTime.clockOf(screen.view, screen.match.seats[0]) ?? 0) {
      return connection.run({ at, move });
    },
  };
  return screen;
}

/** Two players in the order of their seats, each on the next of the servers. */
async function seat(servers, game, options) {
  const host = await servers[0].api.create({ game, name: 'Ada', options });
  const tickets = [host, await servers[0].api.join(host.code, 'Bo')];
  const screens = await Promise.all(
    tickets.map((ticket, index) => connect(servers.at(-index), game, ticket)),
  );
  await until(() =>
    screens.every(({ connection }) =>
      connection.store.getState().room.players.every(({ presence }) => presence === 'here'),
    ),
  );
  expect(await screens[0].connection.command({ type: 'start' })).toBeNull();
  await until(() => screens.every(({ match }) => match));
  return screens.sort((first, second) => first.match.seats[0] - second.match.seats[0]);
}

async function expectAgreed(screens) {
  await until(() => new Set(screens.map(({ match }) => match.number)).size === 1);
  for (const { view } of screens) expect(view).toEqual(screens[0].view);
}

async function startFight(servers, options) {
  const smiths = await seat(servers, 'stacksmith', options);
  for (const smith of smiths) expect(await smith.decide(READY)).toBeNull();
  await expectAgreed(smiths);
  return smiths;
}

async function storedTable(world, { ticket }) {
  const [{ state }] = await world.database.query(`SELECT state FROM room WHERE code = '${ticket.code}'`);
  return JSON.parse(state).table;
}

onEachDatabase((world) => {
  it('relays a run before it is stored, and stores at a lock and at a pause', async () => {
    const [sun, moon] = await startFight([await world.start(NEVER)]);
    await sun.run('5Ll');
    await expectAgreed([sun, moon]);
    expect([moon.view.phase.tick, (await storedTable(world, sun)).phase.tick]).toEqual([5, 0]);
    await sun.run('2d');
    expect(await storedTable(world, sun)).toEqual(sun.view);
    await expectAgreed([sun, moon]);
    await moon.run('4');
    await sun.decide({ type: 'ready', isReady: false });
    expect((await storedTable(world, sun)).phase.tick).toBe(11);
  });

  it('refuses another’s piece, a spectator’s run, a wrong tick and a clock that runs fast', async () => {
    const server = await world.start();
    const [sun, moon] = await startFight([server]);
    const watcher = await connect(server, 'stacksmith', { code: sun.ticket.code });
    expect((await moon.run('d')).refused).toMatch(/your partner’s/);
    expect((await watcher.run('d', 0)).kind).toBe('forbidden');
    expect((await sun.run('d', 3)).kind).toBe('stale');
    expect((await sun.decide('d')).kind).toBe('stale');
    expect((await sun.run('600')).refused).toMatch(/faster than real time/);
    expect(sun.view.stats).toMatchObject({ pieces: 0, ticks: 0 });
  });

  it('refuses a clock that was held back, and pauses the fight', async () => {
    const [sun, moon] = await startFight([await world.start()]);
    expect(await sun.run('5')).toBeNull();
    const now = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 10_000);
    onTestFinished(() => later.mockRestore());
    expect((await sun.run('5d')).refused).toMatch(/too far behind/);
    await until(() => !moon.view.ready[0]);
    expect(moon.view.phase.tick).toBe(5);
  });

  it('counts a view that has strayed at the next lock, and mends it', async () => {
    const [sun, moon] = await startFight([await world.start()]);
    moon.view.phase.health--;
    await sun.run('3d');
    await until(() => moon.view.stats.pieces === 1);
    await expectAgreed([sun, moon]);
    expect([sun.match.desyncs, moon.match.desyncs]).toEqual([0, 1]);
  });

  it('lets a spectator in mid-piece, and tells nobody the seed or a stream', async () => {
    const server = await world.start(NEVER);
    const [sun, moon] = await startFight([server]);
    await sun.run('7');
    const raw = await enter(server, { code: sun.ticket.code });
    expect(raw.view.phase.tick).toBe(7);
    await sun.run('d');
    await until(() => raw.frames.some((frame) => frame.includes('"hash"')));
    const [row] = await world.database.query(`SELECT * FROM room WHERE code = '${moon.ticket.code}'`);
    const secrets = [
      JSON.parse(row.table_json).match.seed,
      ...Object.values(JSON.parse(row.state).streams).flat(),
    ];
    for (const secret of secrets) expect(raw.frames.join()).not.toContain(String(secret));
  });

  it('pauses for a player who drops, and goes on from the same tick after a restart', async () => {
    const server = await world.start(NEVER);
    const [sun, moon] = await startFight([server]);
    await sun.run('9');
    moon.connection.close();
    await until(() => !sun.view.ready[1]);
    await sun.run('2');
    await server.stop();
    expect(sun.view.phase.tick).toBe(11);

    const restarted = await world.start();
    const back = await Promise.all([sun, moon].map(({ ticket }) => connect(restarted, 'stacksmith', ticket)));
    await until(() => back.every(({ view }) => !view.ready.includes(true)));
    expect(back[1].view.phase).toEqual(sun.view.phase);
    expect(await back[0].run('d')).toBeNull();
  });

  it('lets a bot play its piece, and a player who leaves is gone on without', async () => {
    const server = await world.start();
    const sun = await connect(
      server,
      'stacksmith',
      await server.api.create({ game: 'stacksmith', name: 'Ada' }),
    );
    for (const command of [
      { type: 'role', role: 'sun' },
      { type: 'add-bot', bot: 'greedy' },
      { type: 'start' },
    ]) {
      expect(await sun.connection.command(command)).toBeNull();
    }
    await sun.decide(READY);
    await until(() => sun.view.ready.every(Boolean));
    await sun.run('d');
    await until(() => sun.view.stats.pieces === 2);
    await sun.connection.command({ type: 'leave' });
    expect([sun.view.crew.alone, sun.match.desyncs]).toEqual([1, 0]);
  });
});

async function playTwoBoards(servers) {
  const players = await seat(servers, 'two-boards');
  const { code } = players[0].ticket;
  const screens = [...players, await connect(servers.at(-1), 'two-boards', { code })];
  // Neither waits for an answer, so their runs cross. Asking again is how they keep to the server's time.
  await Promise.all(
    players.map(async (player) => {
      const burst = Array.from({ length: 25 }, (_, run) => player.run(ticks(6), run * 6));
      expect(await Promise.all(burst)).toEqual(Array(25).fill(null));
      for (let at = 150; at < 300; at += 30) {
        await expect.poll(() => player.run(ticks(30), at), { timeout: 20_000, interval: 100 }).toBeNull();
      }
    }),
  );
  await until(() => screens.every(({ match }) => match.snapshot().standing.result));
  await expectAgreed(screens);
  const { rules } = gameNamed('two-boards');
  const { state } = replay(rules, readRecord(rules, await servers[0].api.record(code)));
  return { replayed: rules.view(state), screens };
}

onEachDatabase((world) => {
  const count = world.kind === 'postgres' ? 2 : 1;
  it(`orders two boards’ runs on ${count === 1 ? 'one server' : 'two servers'}, into a record that replays`, async () => {
    const servers = await Promise.all(Array.from({ length: count }, () => world.start()));
    const { replayed, screens } = await playTwoBoards(servers);
    expect(screens[0].view).toEqual(replayed);
    expect(screens.map(({ match }) => match.desyncs)).toEqual([0, 0, 0]);
  });
});
