import { setTimeout as delay } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  chessMove,
  enter,
  gather,
  isAwaited,
  OK,
  onEachDatabase,
  playChess,
  playOn,
  retryUntil,
  sitDown,
  until,
} from './support';

const presences = ({ room }) => room.players.map(({ presence }) => presence);

onEachDatabase((world) => {
  it('lets a flag fall on the server with no message from anyone', async () => {
    const [first, second] = await sitDown(await world.start(), 'turn-clock', { options: { ms: 200 } });
    await until(() => second.snapshot.standing.result);
    expect(second.snapshot.standing.result.shares).toEqual([0, 1]);
    expect(await first.move({ add: 1 })).toMatchObject({ refused: 'The game is over.' });
  });

  it('keeps the clocks through a restart, and charges nobody for an hour of it', async () => {
    const server = await world.start();
    const sides = await sitDown(server, 'royal-showdown');
    await playChess(sides, 'e2e4 e7e5 g1f3');
    const { clocks } = sides[1].view;
    await server.stop();

    const realNow = Date.now.bind(Date);
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + 3_600_000);
    onTestFinished(() => clock.mockRestore());
    const black = await enter(await world.start(), sides[1].ticket);
    expect(black.view.clocks).toEqual(clocks);
    expect(await black.move(chessMove('b8c6'))).toEqual(OK);
    expect(black.view.clocks.b.ms).toBeLessThan(clocks.b.ms);
    expect(black.view.clocks.b.ms).toBeGreaterThan(clocks.b.ms - 60_000);
  });

  it('allows a slow connection its round trip, up to a limit', async () => {
    const [first, second] = await sitDown(await world.start({ timings: { maxLag: 300 } }), 'turn-clock');
    // The second player's answers to the transport's pings take 600 ms.
    const { engine } = second.socket.io;
    const sendPacket = engine._sendPacket.bind(engine);
    await new Promise((resolve) => {
      engine._sendPacket = (type, ...rest) => {
        if (type !== 'pong') return sendPacket(type, ...rest);
        return setTimeout(() => resolve(sendPacket(type, ...rest)), 600);
      };
    });

    const before = Date.now();
    await first.move({ add: 1 });
    await until(() => isAwaited(second));
    await delay(700);
    await second.move({ add: 1 });
    const charged = 600_000 - second.view.clocks[1];
    expect(charged).toBeLessThanOrEqual(Date.now() - before - 300);
    expect(charged).toBeGreaterThanOrEqual(700 - 300 - 1);
  });

  it('has a bot move for someone who lets the turn timer of a public room run out', async () => {
    const server = await world.start();
    const [untimed] = await sitDown(server, 'hidden-cards');
    const [timed] = await sitDown(server, 'hidden-cards', { isPublic: true });
    expect(timed.turnLeft).toHaveLength(2);
    await until(() => timed.view.played.length >= 2);
    expect([untimed.snapshot.position, untimed.turnLeft]).toEqual([0, undefined]);
  });

  it('shows who is connected, and lets a bot keep a seat warm only after the grace', async () => {
    const server = await world.start({ timings: { grace: 1500 } });
    const [first, second, third] = await sitDown(server, 'harvest-hallow', { people: 3 });
    expect(await first.command('stand-in', { player: third.you })).toMatchObject({ kind: 'illegal' });
    third.leave();
    await until(() => presences(first).join() === 'here,here,away');
    await playOn([first, second], () => ![first, second].some(isAwaited));
    await until(() => first.room.players[2].graceEndsAt);
    const { graceEndsAt } = first.room.players[2];
    await retryUntil(async () => (await first.command('stand-in', { player: third.you })).ok);
    expect(Date.now()).toBeGreaterThanOrEqual(graceEndsAt);
    expect(await first.command('claim')).toMatchObject({ kind: 'illegal' });

    await playOn([first, second], () => first.view.round === 2);
    const back = await enter(server, third.ticket);
    await until(() => !first.room.players[2].hasStandIn);
    expect([back.snapshot.viewer, presences(first).join()]).toEqual([2, 'here,here,here']);
    await playOn([first, second, back], () => first.view.round === 3);
  });

  it('serves other rooms, and the same one, while a bot thinks for ever', async () => {
    const askBot = vi.fn(() => new Promise(() => undefined));
    const server = await world.start({ askBot });
    const [person] = await gather(server, 'turn-clock', { people: 1, options: { ms: 1500 } });
    await person.command('add-bot', { bot: 'random' });
    await person.command('role', { role: 'first' });
    await person.command('start');
    await person.move({ add: 1 });
    await until(() => askBot.mock.calls.length > 0);
    expect(Object.keys(askBot.mock.calls[0][1]).sort()).toEqual(['bot', 'seat', 'seed', 'view']);

    await playOn(await sitDown(server, 'turn-clock'));
    await until(() => person.snapshot.standing.result);
    expect(person.snapshot.standing.result.shares).toEqual([1, 0]);
  });

  it('asks a bot again after it has failed', async () => {
    const askBot = vi
      .fn()
      .mockRejectedValueOnce(new Error('crashed'))
      .mockResolvedValueOnce({ add: 9 })
      .mockResolvedValue({ add: 3 });
    const [person] = await gather(await world.start({ askBot }), 'turn-clock', { people: 1 });
    await person.command('add-bot', { bot: 'random' });
    await person.command('start');
    await playOn([person]);
    expect(person.view.total).toBeGreaterThanOrEqual(21);
  });
});
