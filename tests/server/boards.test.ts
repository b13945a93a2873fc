import { expect, it, onTestFinished } from 'vitest';
import { dailySeed } from '../../src/engine/career/contest';
import { addDays, dayOf } from '../../src/engine/career/days';
import { hashOf } from '../../src/engine/core/hash';
import { replay } from '../../src/engine/core/record';
import { readRecord } from '../../src/engine/core/record-reader';
import { ProfileApi } from '../../src/engine/net/profile-api';
import { Api } from '../../src/engine/net/rooms/api';
import { harvestHallow } from '../../src/games/harvest-hallow/headless';
import { rulebook } from '../../src/games/rulebook';
import { stacks } from '../../src/games/stacks/headless';
import { stacksmith } from '../../src/games/stacksmith/headless';
import { ScoreStore } from '../../src/server/profiles/score-store';
import { openDatabase } from '../../src/server/store/open-database';
import { contestRecord } from '../support/contest';
import { recordFor, startTimeline } from '../support/records';
import { runCommand, startServer } from '../support/server';
import { onEachDatabase, playChess, signUp, sitDown } from './support';

const TODAY = dayOf();
const dayOn = (count) => addDays(TODAY, count);

onEachDatabase((world) => {
  it('ranks the score that it computes, in every game with a board', async () => {
    const ada = await signUp(await world.start(), 'Ada');
    for (const game of rulebook.filter(({ career }) => career.contest)) {
      const { id, version } = game.rules;
      const record = contestRecord(game, dailySeed(dayOn(-2)));
      const placing = await ada.submit(id, { ...record, score: 1e9 });
      expect(placing).toMatchObject({
        rank: 1,
        name: 'Ada',
        isLate: true,
        score: game.career.score.of({
          view: game.rules.view(record.state, 0),
          standing: game.rules.standing(record.state),
          seat: 0,
        }),
      });
      const board = await ada.board(id, dayOn(-2));
      expect(board).toMatchObject({
        top: [placing],
        mine: placing,
        entries: 1,
        rulesVersion: version,
        setup: record.setup,
      });
    }
  });

  it('refuses a changed score, move or seed, edited rules and a wrong day, each with its reason', async () => {
    const ada = await signUp(await world.start(), 'Ada');
    const seed = dailySeed(TODAY);
    const record = contestRecord(stacks, seed);
    const richer = { ...record.state, scores: [99_999] };
    const lastButOne = record.moves.at(-2);
    const refusals = [
      [{ ...record, state: richer }, /does not match its hash/],
      [{ ...record, state: richer, hash: hashOf(richer) }, /do not lead to its saved position/],
      [{ ...record, moves: record.moves.with(-1, lastButOne) }, /is refused|do not lead/],
      [{ ...record, seed: dailySeed(dayOn(-1)) }, /is refused|do not lead/],
      [contestRecord(stacks, seed, { setup: { mode: 'challenge' } }), /rules were edited/],
      [contestRecord(stacks, 'my lucky seed'), /neither a daily’s nor/],
      [contestRecord(stacks, 'ranked-by-me'), /not issued to this profile/],
      [contestRecord(stacks, dailySeed(dayOn(2))), /has not come/],
      [contestRecord(stacks, dailySeed(dayOn(-9))), /closes after 7 days/],
      [recordFor(startTimeline(stacks.rules, { mode: 'daily' }, seed)), /not finished/],
      [contestRecord(harvestHallow, seed), /another game/],
      [[], /not a Pentacade save/],
    ];
    for (const [forged, reason] of refusals)
      await expect(ada.submit('stacks', forged)).rejects.toThrow(reason);
    const soft = contestRecord(harvestHallow, seed, { rival: 'random' });
    await expect(ada.submit('harvest-hallow', soft)).rejects.toThrow(/not the one that the computer makes/);
    await expect(ada.submit('stacks', { pad: 'x'.repeat(5e6) })).rejects.toThrow(
      /at most 5 MB|cannot be reached/,
    );
    expect((await ada.board('stacks', TODAY)).mine).toBeNull();
  });

  it('takes a first attempt once, and no copy of it however that is labelled or timed', async () => {
    const server = await world.start();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const seed = dailySeed(dayOn(-3));
    const record = contestRecord(stacks, seed);
    const placing = await ada.submit('stacks', record);
    expect(await ada.submit('stacks', record)).toEqual(placing);
    await expect(ada.submit('stacks', contestRecord(stacks, seed, { luck: 2 }))).rejects.toThrow(
      'Only a first attempt',
    );
    const copy = {
      ...record,
      id: 'mine',
      title: 'Mine',
      moves: record.moves.map((entry) => ({ ...entry, ms: 77 })),
    };
    await expect(bo.submit('stacks', copy)).rejects.toThrow('copy');
  });

  it('shows others’ replays only once the day is over, and without their text', async () => {
    const server = await world.start();
    const [ada, stranger] = [await signUp(server, 'Ada'), new ProfileApi(server.url, null)];
    const todays = await ada.submit('stacks', contestRecord(stacks, dailySeed(TODAY), { luck: 3 }));
    await expect(stranger.replay(todays.id)).rejects.toMatchObject({ kind: 'forbidden' });
    expect((await ada.replay(todays.id)).name).toBe('Ada');

    const played = contestRecord(stacks, dailySeed(dayOn(-1)));
    const { record } = await stranger.replay((await ada.submit('stacks', played)).id);
    expect(replay(stacks.rules, readRecord(stacks.rules, record)).state).toEqual(played.state);
    expect(JSON.stringify(record)).not.toMatch(/Mine|Seat 0/);
  });

  it('keeps a profile’s best on seeds that it was issued, each good for one game', async () => {
    const server = await world.start();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const seed = await ada.issueSeed('harvest-hallow');
    const poor = contestRecord(harvestHallow, seed);
    await expect(bo.submit('harvest-hallow', poor)).rejects.toThrow('not issued');
    const first = await ada.submit('harvest-hallow', poor);
    await expect(
      ada.submit('harvest-hallow', contestRecord(harvestHallow, seed, { bot: 'greedy' })),
    ).rejects.toThrow('has been used');

    const enter = async (bot) =>
      ada.submit(
        'harvest-hallow',
        contestRecord(harvestHallow, await ada.issueSeed('harvest-hallow'), { bot }),
      );
    const best = await enter('greedy');
    expect(best.score).toBeGreaterThan(first.score);
    expect(await enter('random')).toEqual(best);
    expect(await bo.board('harvest-hallow', 'all-time')).toMatchObject({
      entries: 1,
      top: [best],
      mine: null,
    });
  });

  it('gives every entry the rank of its place in the order, through ties, improvements and removals', async () => {
    const server = await world.start();
    const database = await openDatabase(world.database.url, console);
    onTestFinished(() => database.close());
    const store = new ScoreStore(database.prisma, 1e9);
    const players = [];
    for (let index = 0; index < 45; index++) players.push(await signUp(server, `P${index}`));
    for (const round of [0, 1]) {
      for (const [index, { id }] of players.entries()) {
        const score = [-3, 0, 500, 501, 1e30][(index * (round + 1)) % 5];
        await store.keepBest({
          id: `${round} ${index}`,
          board: 'b',
          profile: id,
          score,
          tieBreak: index % 2,
          at: index % 3,
          late: false,
          record: '{}',
        });
      }
    }
    await players[4].erase();
    const top = await store.top('b');
    expect([top.length, await store.entriesOn('b')]).toEqual([44, 44]);
    expect(top).toEqual(
      top.toSorted((first, second) => second.score - first.score || first.tieBreak - second.tieBreak),
    );
    for (const placing of top) expect(await store.placingOf('b', placing.player)).toEqual(placing);
  });

  it('lets the operator list reports, remove a name and a score, and ban', async () => {
    const server = await world.start();
    const [rude, ada] = [await signUp(server, 'Rude'), await signUp(server, 'Ada')];
    const day = dayOn(-4);
    const placing = await rude.submit('stacks', contestRecord(stacks, dailySeed(day)));
    for (const target of [rude.id, rude.id, 'nobody']) await ada.report(target, 'name');
    const moderate = (...args) => runCommand(['moderate', ...args, '--database-url', world.database.url]);
    const names = async () => (await ada.board('stacks', day)).top.map(({ name }) => name);

    const { reports } = JSON.parse((await moderate('reports', '--json')).stdout);
    expect(reports).toMatchObject([
      { player: rude.id, name: 'Rude', reports: 1, scores: [{ id: placing.id }] },
    ]);
    await moderate('remove-name', rude.id);
    await rude.rename('Ruder');
    expect(await names()).toEqual(['A player']);
    await moderate('remove-score', placing.id);
    expect(await names()).toEqual([]);

    await rude.submit('stacks', contestRecord(stacks, dailySeed(day), { luck: 2 }));
    await moderate('ban', rude.id);
    expect(await names()).toEqual([]);
    await expect(rude.issueSeed('stacks')).rejects.toThrow('banned');
    await expect(moderate('ban', 'nobody')).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no player/),
    });
  });

  it('lets a player in a room be reported, and holds them to a removed name and a ban there', async () => {
    const server = await world.start();
    const { id, key } = await new ProfileApi(server.url, null).register('Rude');
    const [rude, ada] = [new Api(server.url, key), await signUp(server, 'Ada')];
    const moderate = (...args) => runCommand(['moderate', ...args, '--database-url', world.database.url]);
    const request = { game: 'royal-showdown', name: 'Rude' };
    const hostOf = async ({ code }) => (await server.api.room(code)).players[0];

    const seen = await hostOf(await rude.create({ ...request, isPublic: true }));
    expect(seen).toMatchObject({ name: 'Rude', profile: id });
    await ada.report(seen.profile, 'name');
    expect((await moderate('reports')).stdout).toContain(`${id} "Rude"`);
    await moderate('remove-name', id);
    await moderate('ban', id);

    const open = await server.api.create({ ...request, name: 'Ada', isPublic: true });
    await expect(rude.join(open.code, 'Rude')).rejects.toThrow('barred');
    await expect(rude.quickMatch(request)).rejects.toThrow('barred');
    await expect(rude.create({ ...request, isPublic: true })).rejects.toThrow('barred');
    expect(await hostOf(await rude.create(request))).toMatchObject({ name: 'A player' });
  });
});

onEachDatabase(
  (world) => {
    it('answers a room’s moves while it replays a long record', async () => {
      const command = await startServer(['--port', '0', '--no-site'], { DATABASE_URL: world.database.url });
      onTestFinished(() => command.stop());
      const server = { url: command.url, api: new Api(command.url) };
      const [sides, ada] = [await sitDown(server, 'royal-showdown'), await signUp(server, 'Ada')];
      const records = [-1, -2, -3].map((count) =>
        contestRecord(stacksmith, dailySeed(dayOn(count)), { bot: 'greedy' }),
      );

      const order = [];
      const replays = records.map((record) =>
        ada.submit('stacksmith', record).then(() => order.push('replayed')),
      );
      await playChess(sides, 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6');
      order.push('moved');
      await Promise.all(replays);
      expect(order).toEqual(['moved', 'replayed', 'replayed', 'replayed']);
    });
  },
  ['sqlite'],
);
