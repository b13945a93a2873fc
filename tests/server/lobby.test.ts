import { expect, it } from 'vitest';
import { enter, gather, OK, onEachDatabase, playChess, playOn, retryUntil, sitDown, until } from './support';

const names = ({ room }) => room.players.map(({ name }) => name);

function post({ url }, route, body) {
  const headers = { 'content-type': 'application/json' };
  return fetch(`${url}api/${route}`, {
    method: 'POST',
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

onEachDatabase((world) => {
  it('creates a room, and finds it by its code however that is typed', async () => {
    const server = await world.start();
    const response = await post(server, 'rooms', { game: 'harvest-hallow', name: ' <b>小明</b>\u202e ' });
    expect(response.status).toBe(201);
    const ticket = await response.json();
    expect(ticket).toEqual({ code: expect.stringMatching(/^[A-Z2-9]{6}$/), token: expect.any(String) });

    const typed = ` ${ticket.code.slice(0, 3).toLowerCase()}\u00a0 ${ticket.code.slice(3)} `;
    const summary = {
      code: ticket.code,
      game: 'harvest-hallow',
      status: 'open',
      players: [{ name: '<b>小明</b>' }],
    };
    expect(await server.api.room(typed)).toMatchObject(summary);
    expect((await enter(server, { ...ticket, code: typed })).you).not.toBeNull();
    for (const code of ['222222', 'nonsense', "'%00--"]) {
      expect((await fetch(`${server.url}api/rooms/${code}`)).status).toBe(404);
    }
  });

  it.each([
    [{ game: 'stacks', name: 'Ada' }, 400, /no online game called "stacks"/],
    [{ game: 'royal-showdown' }, 400, /name/],
    [{ game: 'royal-showdown', name: ' ' }, 400, /at least one letter/],
    [{ game: 'royal-showdown', name: 'Ada', options: { clock: 3 } }, 400, /options are not possible/],
    ['{"game":', 400, /JSON/],
    [{ game: 'royal-showdown', name: 'x'.repeat(65_000) }, 413, /at most 64 kB/],
  ])('answers bad request %# with its reason', async (body, status, reason) => {
    const response = await post(await world.start(), 'rooms', body);
    expect([response.status, (await response.json()).error]).toEqual([status, expect.stringMatching(reason)]);
  });

  it('lets only the host set options, add bots, remove people and start', async () => {
    const server = await world.start();
    const [host, guest, third] = await gather(server, 'harvest-hallow', { people: 3 });
    const hostOnly = [
      ['options', { options: {} }],
      ['visibility', { isPublic: true }],
      ['remove', { player: third.you }],
      ['add-bot', { bot: 'greedy' }],
      ['start'],
    ];
    for (const command of hostOnly)
      expect(await guest.command(...command)).toMatchObject({ kind: 'forbidden' });
    expect(await host.command('add-bot', { bot: 'constructor' })).toMatchObject({ kind: 'malformed' });
    expect(await guest.command('role', { role: 'owl' })).toEqual(OK);
    expect(await host.command('role', { role: 'owl' })).toMatchObject({ refused: 'Bo has chosen Owls.' });
    for (const command of hostOnly) expect(await host.command(...command)).toEqual(OK);

    await until(() => third.snapshot && guest.snapshot);
    expect(names(host).sort()).toEqual(['Ada', 'Bo', 'Cog']);
    expect([third.you, third.snapshot.viewer]).toEqual([null, 'spectator']);
    expect(guest.view.clans[guest.snapshot.viewer].id).toBe('owl');
    await expect(server.api.join(host.room.code, 'Di')).rejects.toThrow('already started');
    await playOn([host, guest]);
    expect(host.snapshot.standing.result.shares).toHaveLength(3);
  });

  it('gives the last seat to one of several who ask at once, and tells namesakes apart', async () => {
    const servers = [await world.start(), await world.start()];
    const [host] = await gather(servers[0], 'royal-showdown', { people: 1 });
    expect(await host.command('start')).toMatchObject({ refused: expect.stringMatching(/needs 2 players/) });
    const joins = await Promise.allSettled(
      [...servers, ...servers].map(({ api }) => api.join(host.room.code, 'ada')),
    );
    expect(joins.map(({ reason }) => reason?.message).filter(Boolean)).toEqual(
      Array(3).fill('This room is full.'),
    );
    await until(() => names(host).join() === 'Ada,ada 2');
  });

  it('passes a room on when its host leaves, and closes it with the last person', async () => {
    const server = await world.start();
    const [host, guest] = await gather(server, 'harvest-hallow');
    const watcher = await enter(server, { code: host.room.code });
    await host.command('add-bot', { bot: 'greedy' });
    await host.command('leave');
    await until(() => guest.room.host === guest.you);
    await guest.command('leave');
    await until(() => watcher.closed);
    await expect(server.api.room(host.room.code)).rejects.toMatchObject({ kind: 'not-found' });
  });

  it('lists the public rooms that have someone in them', async () => {
    const server = await world.start();
    const [playing] = await sitDown(server, 'turn-clock', { isPublic: true });
    const [open] = await gather(server, 'turn-clock', { people: 1, isPublic: true });
    await gather(server, 'turn-clock', { people: 1 });
    const listed = async () => (await server.api.browse('turn-clock')).map(({ code }) => code);
    expect(await listed()).toEqual([open.room.code, playing.room.code]);
    open.leave();
    await expect.poll(listed).toEqual([playing.room.code]);
  });

  it('pairs everyone who asks for a quick match at once, over two servers', async () => {
    const servers = [await world.start(), await world.start()];
    const asking = Array.from({ length: 8 }, (_, index) =>
      servers[index % 2].api.quickMatch({ game: 'royal-showdown', name: 'Ada' }),
    );
    const codes = [...new Set((await Promise.all(asking)).map(({ code }) => code))];
    const rooms = await Promise.all(codes.map((code) => servers[0].api.room(code)));
    expect(rooms.map(({ status }) => status)).toEqual(Array(4).fill('playing'));
  });

  it('matches nobody with someone who has stopped waiting, and then offers a bot', async () => {
    const server = await world.start({ timings: { blip: 200, grace: 200, botOffer: 1500 } });
    const request = { game: 'harvest-hallow', mode: 'two' };
    const quitter = await enter(server, await server.api.quickMatch({ ...request, name: 'Ada' }));
    const watcher = await enter(server, { code: quitter.room.code });
    quitter.leave();
    await until(() => watcher.room.players[0].presence === 'gone');

    const waiter = await enter(server, await server.api.quickMatch({ ...request, name: 'Bo' }));
    expect([names(waiter), waiter.room.status]).toEqual([['Bo'], 'open']);
    await retryUntil(async () => (await waiter.command('start')).ok);
    expect(Date.now()).toBeGreaterThanOrEqual(
      watcher.frames
        .join()
        .match(/(?<="botsOfferedAt":)\d+/g)
        .map(Number)
        .at(-1),
    );
    expect(names(waiter).sort()).toEqual(['Bo', 'Cog']);
  });

  it('starts a rematch with colours swapped once both have asked', async () => {
    const server = await world.start();
    const sides = await sitDown(server, 'royal-showdown');
    const [white, black] = sides;
    expect(await white.command('rematch')).toMatchObject({ kind: 'illegal' });
    await playChess(sides, 'f2f3 e7e5 g2g4 d8h4');
    const { seed } = white.room;
    await white.command('rematch');
    await until(() => black.room.players[0].wantsRematch);
    expect(black.room.status).toBe('over');
    await black.command('rematch');
    await until(() => white.room.status === 'playing');
    expect([white.snapshot.viewer, black.snapshot.viewer, white.room.seed]).toEqual([1, 0, null]);

    await playChess(sides, 'e2e4 e7e5');
    await black.command('leave');
    await server.stop();
    const record = await (await world.start()).api.record(white.room.code);
    expect(record.moves.map(({ move }) => move.type)).toEqual(['move', 'move', 'resign']);
    expect(record.seed).not.toBe(seed);
  });

  it('passes on preset phrases, a few at a time, and nothing else', async () => {
    const [host, guest] = await gather(await world.start(), 'royal-showdown');
    expect(await host.send('say', { phrase: 'You are slow' })).toMatchObject({ kind: 'malformed' });
    const replies = await Promise.all(Array.from({ length: 4 }, () => host.send('say', { phrase: 'hello' })));
    expect(replies.filter(({ ok }) => ok)).toHaveLength(3);
    await until(() => guest.said.length === 3);
    expect(guest.said[0]).toEqual({ player: host.you, phrase: 'hello' });
  });

  it('expires a room that has been idle, with its log, and keeps one that is in play', async () => {
    const keep = { open: 1e9, playing: 1e9, over: 100, closed: 1e9 };
    const server = await world.start({ timings: { sweep: 50, keep } });
    const [kept] = await sitDown(server, 'royal-showdown');
    const [white] = await sitDown(server, 'royal-showdown');
    await white.move({ type: 'resign' });
    await until(() => white.closed);
    await expect(server.api.room(white.room.code)).rejects.toMatchObject({ kind: 'not-found' });
    expect(await world.database.query(`SELECT entry FROM entry WHERE code = '${white.room.code}'`)).toEqual(
      [],
    );
    expect((await server.api.room(kept.room.code)).status).toBe('playing');
  });
});
