import { range } from 'es-toolkit';
import { expect, it, onTestFinished } from 'vitest';
import { dailySeed } from '../../src/engine/career/contest';
import { dayOf } from '../../src/engine/career/days';
import { stacks } from '../../src/games/stacks/headless';
import { LIMITS } from '../../src/server/limits';
import { contestRecord } from '../support/contest';
import { startServer } from '../support/server';
import { enter, onEachDatabase, signUp } from './support';

const EXPIRED = range(8).map((index) => ({ code: `22222${index + 2}`, token: 'old' }));

onEachDatabase(
  (world) => {
    it('lets 60 people at one address sign up, play the daily, poll their games and sit down', async () => {
      const server = await world.start({ limits: LIMITS });
      for (const luck of range(60)) {
        const pupil = await signUp(server, `Pupil ${luck}`);
        await pupil.issueSeed('stacks');
        await pupil.submit('stacks', contestRecord(stacks, dailySeed(dayOf()), { luck }));
        const ticket = await server.api.create({ game: 'royal-showdown', name: 'Ada' });
        for (const _poll of range(15)) {
          const rooms = await server.api.myRooms([...EXPIRED, ticket]);
          expect(rooms.map((room) => room?.code)).toEqual([...EXPIRED.map(() => undefined), ticket.code]);
        }
        await enter(server, await server.api.join(ticket.code, 'Bo'));
        await enter(server, ticket);
      }
    });

    it('serves a key and a token after their address has used up its requests', async () => {
      const server = await world.start({ limits: { requests: 2, profileRequests: 1 } });
      const ada = await signUp(server, 'Ada');
      const ticket = await server.api.create({ game: 'royal-showdown', name: 'Ada' });
      await expect(server.api.server()).rejects.toMatchObject({ kind: 'too-fast' });
      expect((await enter(server, ticket)).you).not.toBeNull();
      expect(await ada.inventory()).toMatchObject({ name: 'Ada' });
      await expect(ada.inventory()).rejects.toMatchObject({ kind: 'too-fast' });
    });

    it('tells nothing of a room to a wrong token', async () => {
      const { api } = await world.start();
      const { code } = await api.create({ game: 'royal-showdown', name: 'Ada' });
      expect(await api.myRooms([{ code, token: 'guess' }])).toEqual([null]);
    });

    it.each([
      ['2001:db8:0:1::1', '2001:db8:0:1:ffff::2', 429],
      ['2001:db8:0:1::1', '2001:db8:0:2::1', 404],
      ['192.0.2.1:1000', '192.0.2.1:1001', 429],
      ['[2001:db8::1]:1000', '2001:db8::2', 429],
      ['::ffff:192.0.2.1', '192.0.2.1', 429],
      ['::ffff:192.0.2.1', '::ffff:192.0.2.2', 404],
    ])('after a guess from %s, answers one from %s with %i', async (first, second, status) => {
      const { url } = await world.start({ proxies: 1, limits: { misses: 1 } });
      const guess = (address) => fetch(`${url}api/rooms/222222`, { headers: { 'x-forwarded-for': address } });
      await guess(first);
      expect((await guess(second)).status).toBe(status);
    });
  },
  ['sqlite'],
);

it('lets an operator change a limit, and names the limits after a wrong one', async () => {
  const args = ['--port', '0', '--no-site'];
  const server = await startServer(args, { PENTACADE_LIMITS: 'profiles=1, misses=5' });
  onTestFinished(() => server.stop());
  await signUp(server, 'Ada');
  await expect(signUp(server, 'Bo')).rejects.toMatchObject({ kind: 'too-fast' });
  await expect(startServer([...args, '--limits', 'people=9'])).rejects.toThrow('The limits are seats,');
});
