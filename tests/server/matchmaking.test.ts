import { expect, it } from 'vitest';
import { ProfileApi } from '../../src/engine/net/profile-api';
import { Api } from '../../src/engine/net/rooms/api';
import { enter, gather, OK, onEachDatabase } from './support';

async function player(server, name) {
  const { id, key } = await new ProfileApi(server.url, null).register(name);
  const api = new Api(server.url, key);
  const queue = async (blocked = []) =>
    enter(server, await api.quickMatch({ game: 'royal-showdown', name, blocked }));
  return { id, api, queue };
}

onEachDatabase((world) => {
  it('never pairs two tabs of one profile, and finds each an opponent', async () => {
    const server = await world.start();
    const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => player(server, name)));
    const tabs = [await ada.queue(), await ada.queue()];
    expect(tabs.map(({ room }) => room.status)).toEqual(['open', 'open']);
    const others = [await bo.queue(), await cy.queue()];
    expect(others.map(({ room }) => room.code)).toEqual(tabs.map(({ room }) => room.code));
  });

  it.each([0, 1])('keeps two apart when player %i has blocked the other', async (blocker) => {
    const server = await world.start();
    const [ada, bo, cy, di] = await Promise.all(
      ['Ada', 'Bo', 'Cy', 'Di'].map((name) => player(server, name)),
    );
    const first = await ada.queue(blocker === 0 ? [bo.id] : []);
    const second = await bo.queue(blocker === 1 ? [ada.id] : []);
    expect(second.room.code).not.toBe(first.room.code);
    expect(first.frames.join()).not.toContain(bo.id);
    expect((await cy.queue()).room.code).toBe(first.room.code);
    expect((await di.queue()).room.code).toBe(second.room.code);
  });

  it('keeps a removed player out, under any name, until the host lets them back', async () => {
    const server = await world.start();
    const [host] = await gather(server, 'harvest-hallow', { people: 1 });
    const { code } = host.room;
    const { api } = await player(server, 'Bo');
    const tickets = [await api.join(code, 'Bo'), await server.api.join(code, 'Cy')];
    for (const ticket of tickets) await host.command('remove', { player: (await enter(server, ticket)).you });

    await expect(api.join(code, 'Not Bo')).rejects.toMatchObject({ kind: 'forbidden' });
    await expect(server.api.join(code, 'cy')).rejects.toMatchObject({ kind: 'forbidden' });
    expect(host.room.removed).toBe(2);
    expect(await host.command('readmit')).toEqual(OK);
    await expect(api.join(code, 'Bo')).resolves.toMatchObject({ code });
  });
});
