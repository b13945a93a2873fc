import { expect, it } from 'vitest';
import { chessMove, dial, enter, OK, onEachDatabase, playChess, sitDown, until } from './support';

onEachDatabase((world) => {
  it('answers every malformed message, and changes nothing', async () => {
    const [white] = await sitDown(await world.start(), 'royal-showdown');
    const payloads = [null, 7, 'text', [], { type: 'nuke' }, { id: {}, number: -1 }, Buffer.from('bytes')];
    for (const name of ['enter', 'move', 'command', 'say', 'constructor', 5]) {
      for (const payload of payloads)
        expect(await white.send(name, payload)).toMatchObject({ kind: 'malformed' });
    }
    white.socket.emit('move');
    expect(await white.move(chessMove('e2e4'))).toEqual(OK);
    expect(white.snapshot.position).toBe(1);
  });

  it('refuses a message over 64 kB with its reason, and drops one far over', async () => {
    const [white, black] = await sitDown(await world.start(), 'royal-showdown');
    expect(await white.move('é'.repeat(32_100))).toMatchObject({ kind: 'too-large' });
    expect(await white.move('e'.repeat(63_000))).toMatchObject({ kind: 'illegal' });
    white.socket.io.engine.write(`2999["move",${'['.repeat(30_000)}${']'.repeat(30_000)}]`);
    await until(() => white.frames.some((frame) => frame.startsWith('3999[{"refused"')));
    await playChess([white, black], 'e2e4');

    white.socket.emit('move', 'e'.repeat(300_000));
    await until(() => white.socket.disconnected);
    expect(await black.move(chessMove('e7e5'))).toEqual(OK);
  });

  it('allows a burst of 200, refuses the rest, and drops a flood while other rooms play on', async () => {
    const server = await world.start();
    const others = await sitDown(server, 'royal-showdown');
    const noisy = await dial(server);
    const startedAt = performance.now();
    const replies = await Promise.all(Array.from({ length: 900 }, () => noisy.send('sync', {})));
    const allowed = replies.filter(({ kind }) => kind !== 'too-fast').length;
    expect(allowed).toBeGreaterThanOrEqual(200);
    expect(allowed).toBeLessThanOrEqual(201 + (60 * (performance.now() - startedAt)) / 1000);

    for (let count = 0; count < 5000; count++) noisy.socket.emit('sync', {});
    await playChess(others, 'e2e4 e7e5');
    await until(() => noisy.socket.disconnected);
  });

  it('limits the creation of rooms', async () => {
    const { api } = await world.start({ limits: { seats: 2 } });
    const request = { game: 'royal-showdown', name: 'Ada' };
    await api.create(request);
    await api.create(request);
    await expect(api.create(request)).rejects.toMatchObject({ kind: 'too-fast' });
    await expect(api.quickMatch(request)).rejects.toMatchObject({ kind: 'too-fast' });
  });

  it('limits guessing over HTTP and sockets together, but not a player’s way back in', async () => {
    const server = await world.start({ limits: { misses: 3 } });
    const ticket = await server.api.create({ game: 'royal-showdown', name: 'Ada' });
    for (let count = 0; count < 5; count++) await server.api.room(ticket.code);
    const guesser = await dial(server);
    const guess = (code) => guesser.send('enter', { protocol: 1, code });
    expect(await guess('222222')).toMatchObject({ kind: 'not-found' });
    await expect(server.api.room('222223')).rejects.toMatchObject({ kind: 'not-found' });
    await expect(server.api.join('222224', 'Bo')).rejects.toMatchObject({ kind: 'not-found' });

    expect(await guess(ticket.code)).toEqual(await guess('222225'));
    const disguised = await fetch(`${server.url}api/rooms/${ticket.code}`, {
      headers: { 'x-forwarded-for': 'other' },
    });
    expect(disguised.status).toBe(429);
    expect((await enter(server, ticket)).you).not.toBeNull();
  });

  it('tells clients apart by the last forwarded address when it is behind a proxy', async () => {
    const { url } = await world.start({ proxies: 1, limits: { misses: 1 } });
    const statuses = [];
    for (const forwarded of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1']) {
      statuses.push(
        (await fetch(`${url}api/rooms/222222`, { headers: { 'x-forwarded-for': forwarded } })).status,
      );
    }
    expect(statuses).toEqual([404, 404, 429]);
  });

  it('limits the sockets of one address', async () => {
    const server = await world.start({ limits: { sockets: 1 } });
    await dial(server);
    const second = await dial(server);
    await until(() => second.closed);
    expect(second.closed.kind).toBe('too-fast');
  });
});
