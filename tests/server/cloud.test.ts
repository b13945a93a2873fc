import { expect, it, vi } from 'vitest';
import { ProfileApi } from '../../src/engine/net/profile-api';
import { linkedPair, newDevice, settle } from './devices';
import { onEachDatabase, signUp } from './support';

onEachDatabase((world) => {
  it('merges progress, and keeps both versions of a save that two devices played on', async () => {
    const [phone, desk] = await linkedPair(await world.start());
    await phone.play('shared', [1, 1, 2]);
    phone.writeStoredValues({ 'game:progress': { unlocks: ['a'], level: 7 }, settings: { uiScale: 2 } });
    await desk.play('shared', [1, 1, 3, 3]);
    await desk.play('own', [3]);
    desk.writeStoredValues({ 'game:progress': { unlocks: ['b'], level: 4 } });

    await settle(phone, desk);
    for (const device of [phone, desk]) {
      expect(await device.games()).toEqual(['112', '1133', '3']);
      const { unlocks, level } = device.readStoredValues(() => true)['game:progress'];
      expect([new Set(unlocks), level]).toEqual([new Set(['a', 'b']), 7]);
    }
    expect(desk.readStoredValues(() => true).settings.uiScale).toBeUndefined();

    const revisions = () => desk.use().profileApi(world.url).inventory();
    const before = await revisions();
    await settle(phone, desk);
    expect(await revisions()).toEqual(before);
  });

  it('shares the settings that are about the person, field by field', async () => {
    const [phone, desk] = await linkedPair(await world.start());
    const stored = (device) => device.use().readStoredValues((name) => /settings|preferences/.test(name));
    phone.use().writeStoredValues({
      settings: { uiScale: 2, tutorialsSeen: ['a'] },
      'game:preferences': { palette: 'safe', delay: 9 },
    });
    desk.use().writeStoredValues({ settings: { uiScale: 1, tutorialsSeen: ['b'] } });
    await settle(phone, desk);
    phone.use().writeStoredValues({ 'game:preferences': { palette: 'plain', delay: 9 } });
    desk.use().writeStoredValues({ 'game:preferences': { palette: 'safe', delay: 5 } });
    await settle(phone, desk);

    const shared = { 'game:preferences': { palette: 'plain', delay: 5 } };
    expect(stored(phone)).toEqual({ ...shared, settings: { uiScale: 2, tutorialsSeen: ['a', 'b'] } });
    expect(stored(desk)).toEqual({ ...shared, settings: { uiScale: 1, tutorialsSeen: ['a', 'b'] } });
  });

  it('keeps unfinished and recent games in a full cloud, says so, and sends nothing twice', async () => {
    const [phone, desk] = await linkedPair(await world.start());
    const large = (day, finished) => ({
      finished,
      updatedAt: `2020-01-${10 + day}T00:00:00Z`,
      createdAt: 'x'.repeat(4_500_000),
    });
    const inCloud = async () => {
      const { items } = await phone.use().profileApi(world.url).inventory();
      return items.filter(({ bytes }) => bytes > 1e6).map(({ name }) => name.slice('save-'.length));
    };
    for (const day of [1, 2, 3, 4, 5]) await phone.play(`day${day}`, [1], large(day, true));
    await settle(phone, desk);
    await phone.play('day6', [1], large(6, true));
    await phone.play('open', [1], large(0, false));
    expect((await phone.sync()).problem).toMatch(/cloud is full.*2 older saves/);
    await desk.sync();
    expect(new Set(await inCloud())).toEqual(new Set(['open', 'day6', 'day5', 'day4', 'day3']));
    expect([(await phone.games()).length, (await desk.games()).length]).toEqual([8, 8]);

    const requests = vi.spyOn(globalThis, 'fetch');
    await settle(phone, desk);
    expect(requests.mock.calls.map(([url]) => url.pathname)).toEqual(Array(4).fill('/api/profile'));
    requests.mockRestore();
  });

  it('passes a deletion on, unless the other device has played on since', async () => {
    const [phone, desk] = await linkedPair(await world.start());
    await phone.play('spare', [2]);
    await settle(phone, desk);
    await phone.use().saves.remove('spare');
    await phone.saves.remove('shared');
    await desk.play('shared', [1, 1, 1]);
    await settle(phone, desk);
    expect([await phone.games(), await desk.games()]).toEqual([['111'], ['111']]);
  });

  it('brings back saves that a browser has only lost, and keeps a device’s own when its profile is deleted', async () => {
    const [phone, desk] = await linkedPair(await world.start());
    await phone.use().saves.remove('shared');
    phone.deletedSaves.update({ ids: [] });
    await phone.sync();
    expect(await phone.games()).toEqual(['11']);

    await phone.eraseAccount(world.url);
    await expect(desk.sync()).rejects.toMatchObject({ kind: 'unknown-profile' });
    expect([await desk.games(), desk.account.getState().key]).toEqual([['11'], null]);
  });

  it('lets no profile read or write another’s saves', async () => {
    const server = await world.start();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    await ada.write('save-1', 0, { secret: 1 });
    await expect(bo.read('save-1')).rejects.toMatchObject({ kind: 'not-found' });
    await expect(bo.write('save-1', 1, { secret: 2 })).rejects.toMatchObject({ kind: 'stale' });
    await bo.write('save-1', 0, { secret: 3 });
    await bo.erase();
    const [{ key_hash: hash }] = await world.database.query(
      `SELECT key_hash FROM profile WHERE id = '${ada.id}'`,
    );
    for (const key of [null, ada.id, hash]) {
      const stranger = new ProfileApi(server.url, key);
      for (const attempt of [
        stranger.read('save-1'),
        stranger.write('save-1', 1, null),
        stranger.erase(),
      ].map((call) => call.catch(({ kind }) => kind))) {
        expect(await attempt).toBe('unknown-profile');
      }
    }
    expect(await ada.read('save-1')).toEqual({ revision: 1, value: { secret: 1 } });
    expect(await world.database.query(`SELECT name FROM item WHERE profile = '${bo.id}'`)).toEqual([]);
  });

  it('caps what a profile stores, and has room again after a deletion', async () => {
    const ada = await signUp(await world.start(), 'Ada');
    const large = { text: 'x'.repeat(4_500_000) };
    for (let index = 0; index < 5; index++) await ada.write(`save-${index}`, 0, large);
    await expect(ada.write('save-5', 0, large)).rejects.toThrow('25 MB');
    await ada.write('save-0', 1, null);
    expect(await ada.write('save-5', 0, large)).toMatchObject({ revision: 1 });
  });

  it('deletes the profile that a device had before it was linked to another', async () => {
    const server = await world.start();
    const ada = await signUp(server, 'Ada');
    const desk = await newDevice(server);
    await desk.sync();
    const before = new ProfileApi(server.url, desk.account.getState().key);
    desk.adoptKey(ada.key, 'Ada');
    await before.rename('Still here');

    await desk.eraseAccount(server.url);
    for (const api of [before, ada]) await expect(api.rename('Gone')).rejects.toThrow('no such profile');
  });

  it('records and sends nothing before opting in, and clears the server too', async () => {
    const device = await newDevice(await world.start());
    const stored = () => world.database.query('SELECT events FROM telemetry');
    device.note('game', 'run', { type: 'secret' });
    device.noteCrash('game', new Error('secret'));
    await device.sendTelemetry(world.url);
    expect([Object.keys(device.localStorage), await stored()]).toEqual([[], []]);

    device.telemetry.update({ isOn: true });
    for (let count = 0; count < 30; count++) device.note('game', 'run', { type: 'pour', count });
    await device.sendTelemetry(world.url);
    await device.sendTelemetry(world.url);
    expect((await stored()).flatMap(({ events }) => JSON.parse(events))).toHaveLength(30);
    await device.clearTelemetry(world.url);
    expect([device.telemetry.getState().events, await stored()]).toEqual([[], []]);
  });
});

it('exports a profile, and has the same one after a wipe and an import, however the file was saved', async () => {
  const device = await newDevice({});
  const games = new Map();
  await device.play('one', [1, 2]);
  device.writeStoredValues({ 'game:progress': { unlocks: ['é'] }, settings: { uiScale: 2 } });
  const text = await device.exportProfile(games);
  const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n');

  for (const bytes of [text, `\ufeff${indented}`, Buffer.from(`\ufeff${indented}`, 'utf16le')]) {
    await device.eraseDevice(games);
    expect([await device.games(), Object.keys(device.localStorage)]).toEqual([[], []]);
    for (const _twice of [1, 2]) await device.importProfile(new Blob([bytes]), games);
    expect(JSON.parse(await device.exportProfile(games))).toEqual(JSON.parse(text));
  }

  await device.play('one', [1, 2, 3]);
  await device.importProfile(new Blob([text]), games);
  const faults = [
    [text.slice(0, -9), /cut short/],
    [text.replace('"formatVersion":1', '"formatVersion":2'), /newer Pentacade/],
    [text.replace('"moves"', '"mooves"'), /damaged \(saves\.0\.record\.moves/],
    ['{}', /not a Pentacade profile/],
  ];
  for (const [bad, reason] of faults)
    await expect(device.importProfile(new Blob([bad]), games)).rejects.toThrow(reason);
  expect(await device.games()).toEqual(['123']);

  await device.play('one', [1, 3]);
  for (const _twice of [1, 2]) await device.importProfile(new Blob([text]), games);
  expect(await device.games()).toEqual(['12', '13']);
});

it('reports the progress of an import, and fails it if the browser has no room', async () => {
  const device = await newDevice({});
  for (const id of ['one', 'two']) await device.play(id, [1]);
  device.writeStoredValues({ 'game:progress': { level: 3 } });
  const file = new Blob([await device.exportProfile(new Map())]);
  const onProgress = vi.fn();
  await device.importProfile(file, new Map(), onProgress);
  expect(onProgress.mock.calls).toEqual([
    [0, 2],
    [1, 2],
  ]);

  Object.getPrototypeOf(device.localStorage).setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  await expect(device.importProfile(file, new Map())).rejects.toThrow('no room');
});

it('turns on neither cloud saves, telemetry nor leaderboards by importing a file', async () => {
  const games = new Map();
  const sharer = await newDevice({});
  sharer.account.update({ key: 'secret', isCloudOn: true });
  sharer.telemetry.update({ isOn: true });
  sharer.note('game', 'run', { type: 'pour' });
  const file = new Blob([await sharer.exportProfile(games)]);

  const device = await newDevice({});
  device.account.update({ isRanked: false });
  await device.importProfile(file, games);
  expect(device.account.getState()).toMatchObject({ key: 'secret', isCloudOn: false, isRanked: false });
  expect(device.telemetry.getState()).toMatchObject({ isOn: false, events: [{ type: 'pour' }] });
});
