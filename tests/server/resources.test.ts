import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { range } from 'es-toolkit';
import { Server } from 'socket.io';
import { expect, it, onTestFinished } from 'vitest';
import { dailySeed } from '../../src/engine/career/contest';
import { addDays, dayOf } from '../../src/engine/career/days';
import { stacks } from '../../src/games/stacks/headless';
import { dropIfNotReading } from '../../src/server/sockets/slow-readers';
import { openDatabase } from '../../src/server/store/open-database';
import { verify } from '../../src/server/tasks';
import { contestRecord } from '../support/contest';
import { createDatabase } from './databases';
import { dial, onEachDatabase, signUp } from './support';

onEachDatabase((world) => {
  it('drops the oldest replays when their space is full, and keeps the scores', async () => {
    const records = range(4).map((age) => contestRecord(stacks, dailySeed(addDays(dayOf(), -1 - age))));
    const sizes = records.map(
      (record) => verify({ game: 'stacks', record: JSON.stringify(record) }).text.length,
    );
    const replayMegabytes = (sizes[2] + sizes[3] + 100) / 1e6;
    const ada = await signUp(await world.start({ limits: { replayMegabytes } }), 'Ada');
    const placings = [];
    for (const record of records) placings.push(await ada.submit('stacks', record));

    const replays = await Promise.allSettled(placings.map(({ id }) => ada.replay(id)));
    expect(replays.map(({ reason }) => reason?.kind)).toEqual([
      'not-found',
      'not-found',
      undefined,
      undefined,
    ]);
    expect((await ada.board('stacks', addDays(dayOf(), -1))).mine).toEqual(placings[0]);
  });

  it('refuses a ranked game whose replay is padded', async () => {
    async function padded(game, record) {
      const verified = verify({ game, record });
      return { ...verified, text: verified.text + ' '.repeat(1_000_000) };
    }
    const ada = await signUp(await world.start({ ranking: { games: [stacks], verify: padded } }), 'Ada');
    const record = contestRecord(stacks, dailySeed(dayOf()));
    await expect(ada.submit('stacks', record)).rejects.toMatchObject({ kind: 'too-large' });
  });

  it('answers 400 to NUL, deep nesting and an item that is not JSON', async () => {
    const { url } = await world.start();
    const send = (method, route, body, key) =>
      fetch(`${url}api/${route}`, {
        method,
        body,
        headers: { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }) },
      });
    const { key } = await (await send('POST', 'profiles', '{"name":"Ada"}')).json();
    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
    const requests = [
      ['GET', 'replays/a%00b'],
      ['GET', 'rooms?game=a%00b'],
      ['POST', 'reports', '{"player":"a\\u0000b","reason":"name"}'],
      ['POST', 'telemetry', `{"source":"a","events":[{"at":1,"game":"a","run":"a","type":"a","x":${deep}}]}`],
      ['POST', 'rooms', `{"game":"royal-showdown","name":"Ada","options":{"clock":${deep}}}`],
      ['PUT', 'profile/items/note?base=0', '1,"revision":9'],
    ];
    for (const [method, route, body] of requests) {
      expect([route, (await send(method, route, body, key)).status]).toEqual([route, 400]);
    }
  });
});

it('drops a client that does not read, and keeps one that does', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http, { transports: ['websocket'] });
  io.on('connection', dropIfNotReading);
  onTestFinished(() => io.close());
  await once(http, 'listening');
  const url = `http://127.0.0.1:${http.address().port}`;
  const [reader, sleeper] = [await dial({ url }), await dial({ url })];
  sleeper.socket.io.engine.transport.ws.pause();

  for (const _megabyte of range(40)) {
    io.emit('news', 'x'.repeat(1_000_000));
    await new Promise((resolve) => reader.socket.once('news', resolve));
  }
  expect([...io.sockets.sockets.keys()]).toEqual([reader.socket.id]);
});

it.runIf(process.platform === 'linux')('opens no more files while SQLite refuses writes', async () => {
  const file = await createDatabase('sqlite');
  const database = await openDatabase(file.url, console);
  const { prisma } = database;
  const write = (downtime) => prisma.$executeRaw`UPDATE uptime SET downtime = ${downtime}`;
  const duplicate = () => prisma.$executeRaw`INSERT INTO uptime VALUES (1, 0, 0)`;
  await write(1);
  file.cut();
  const before = readdirSync('/proc/self/fd').length;
  for (const _ of range(5)) await expect(write(2)).rejects.toThrow('locked');
  file.restore();
  for (const _ of range(20)) await expect(duplicate()).rejects.toThrow('UNIQUE');
  expect(readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(before);

  await write(3);
  expect(await file.query('SELECT downtime FROM uptime')).toEqual([{ downtime: 3 }]);
  await database.close();
  await file.drop();
});
