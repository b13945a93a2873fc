import { expect, it } from 'vitest';
import { dailySeed } from '../../src/engine/career/contest';
import { addDays, dayOf } from '../../src/engine/career/days';
import { replay } from '../../src/engine/core/record';
import { readRecord } from '../../src/engine/core/record-reader';
import { stacksmith } from '../../src/games/stacksmith/headless';
import { contestRecord } from '../support/contest';
import { dial, OK, onEachDatabase, signUp } from './support';

const { rules } = stacksmith;

onEachDatabase((world) => {
  it('keeps each edition on a board of its own, whose replays play in that edition', async () => {
    const server = await world.start();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const day = addDays(dayOf(), -2);
    const firstEdition = { ...stacksmith, rules: { ...rules, version: 1 } };
    const old = await ada.submit(rules.id, contestRecord(firstEdition, dailySeed(day)));
    expect(await bo.board(rules.id, day)).toMatchObject({ rulesVersion: 1, top: [{ name: 'Ada' }] });

    await bo.submit(rules.id, contestRecord(stacksmith, dailySeed(day), { luck: 2 }));
    expect(await bo.board(rules.id, day)).toMatchObject({
      rulesVersion: rules.version,
      top: [{ name: 'Bo' }],
    });
    expect(await bo.board(rules.id, day, 1)).toMatchObject({ rulesVersion: 1, top: [{ name: 'Ada' }] });
    const { record } = await bo.replay(old.id);
    expect(replay(rules, readRecord(rules, record)).origin.rulesVersion).toBe(1);
  });

  it('tells a client without the newest edition to update, and keeps its seat', async () => {
    const server = await world.start();
    const ticket = await server.api.create({ game: rules.id, name: 'Ada' });
    const client = await dial(server);
    const enter = (edition) => client.send('enter', { protocol: 1, ...ticket, edition });
    expect(await enter(rules.version - 1)).toMatchObject({ kind: 'outdated' });
    expect(await enter(rules.version)).toEqual(OK);
  });
});
