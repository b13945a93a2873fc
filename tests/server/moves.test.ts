import { expect, it } from 'vitest';
import { replay } from '../../src/engine/core/record';
import { readRecord } from '../../src/engine/core/record-reader';
import { gameNamed } from './arcade';
import {
  botMove,
  chessMove,
  dial,
  enter,
  OK,
  onEachDatabase,
  playChess,
  playOn,
  sitDown,
  until,
} from './support';

onEachDatabase((world) => {
  it('refuses an illegal move with the rules’ reason and the current state', async () => {
    const [white, black] = await sitDown(await world.start(), 'royal-showdown');
    await playChess([white, black], 'e2e4');

    const reply = await white.move(chessMove('d2d4'));
    expect(reply).toMatchObject({ kind: 'illegal', refused: 'It is Black’s turn.' });
    expect(reply.sync.match.snapshot).toEqual(white.snapshot);
    expect(await black.move({ type: 'castle' })).toMatchObject({
      refused: expect.stringMatching(/not a move/),
    });
    expect(await black.move({ type: 'flag' })).toMatchObject({ kind: 'illegal' });
    expect(black.view.plies).toHaveLength(1);
  });

  it('has stored a move and the whole state by the time anyone hears of it', async () => {
    const [white, black] = await sitDown(await world.start(), 'royal-showdown');
    const where = `WHERE code = '${white.room.code}'`;
    const stored = new Promise((resolve) => {
      black.socket.once('update', () => {
        resolve(
          Promise.all(
            [`state FROM room`, `entry FROM entry`].map((sql) =>
              world.database.query(`SELECT ${sql} ${where}`),
            ),
          ),
        );
      });
    });
    await white.move(chessMove('e2e4'));
    const [[{ state }], entries] = await stored;
    expect(JSON.parse(state)).toEqual(black.view);
    expect(entries.map(({ entry }) => JSON.parse(entry).move)).toEqual([chessMove('e2e4')]);
  });

  it('applies a retry once, on a new socket and after a restart too', async () => {
    const server = await world.start();
    const [first, second] = await sitDown(server, 'turn-clock');
    const retry = { id: 'same', number: first.number };
    const replies = await Promise.all([first.move({ add: 2 }, retry), first.move({ add: 2 }, retry)]);
    expect(replies).toEqual([OK, OK]);
    await until(() => second.view.total === 2);
    await second.move({ add: 1 });

    await server.stop();
    const again = await enter(await world.start(), first.ticket);
    expect(await again.move({ add: 2 }, retry)).toEqual(OK);
    expect(again.view.total).toBe(3);
  });

  it('refuses a move that was made for an earlier turn, though it would be legal now', async () => {
    const [first, second] = await sitDown(await world.start(), 'turn-clock');
    const { number } = first;
    await first.move({ add: 1 });
    await until(() => second.view.total === 1);
    await second.move({ add: 1 });
    for (const wrong of [number, number + 1, number + 9]) {
      expect(await first.move({ add: 3 }, { number: wrong })).toMatchObject({ kind: 'stale' });
    }
    expect(first.view.total).toBe(2);
  });

  it.each([1, 2])('lets exactly one of two racing moves win, on %i server(s)', async (count) => {
    const one = await world.start();
    const other = count === 2 ? await world.start() : one;
    const seats = await sitDown(one, 'turn-clock');
    const twins = await Promise.all(seats.map(({ ticket }) => enter(other, ticket)));
    let total = 0;
    for (let turn = 0; turn < 8; turn++) {
      const racers = [seats[turn % 2], twins[turn % 2]];
      const replies = await Promise.all(racers.map((racer, index) => racer.move({ add: index + 1 })));
      expect(replies.filter(({ ok }) => !ok)).toMatchObject([{ kind: 'stale' }]);
      total += replies.findIndex(({ ok }) => ok) + 1;
      await until(() => [...seats, ...twins].every(({ view }) => view.total === total));
    }
    expect((await enter(one, seats[0].ticket)).snapshot.position).toBe(8);
  });

  it.each([1, 2])('accepts the moves of seats that are awaited together, on %i server(s)', async (count) => {
    const servers = count === 2 ? [await world.start(), await world.start()] : [await world.start()];
    const clans = await sitDown(servers, 'harvest-hallow', { people: 4 });
    expect(await Promise.all(clans.map((clan) => clan.move(botMove(clan))))).toEqual([OK, OK, OK, OK]);
    await until(() => clans.every(({ view }) => view.phase !== 'goals'));
  });

  it('accepts a move that crossed an offer of a draw', async () => {
    const [white, black] = await sitDown(await world.start(), 'royal-showdown');
    const { number } = white;
    await black.move({ type: 'offer-draw' });
    expect(await white.move(chessMove('e2e4'), { number })).toEqual(OK);
  });

  it('lets nobody move for another seat, and a spectator for none', async () => {
    const server = await world.start();
    const [white, black] = await sitDown(server, 'royal-showdown');
    const [stranger] = await sitDown(server, 'royal-showdown');
    const { code } = white.room;
    const [{ table_json: table }] = await world.database.query(
      `SELECT table_json FROM room WHERE code = '${code}'`,
    );
    expect(table).not.toContain(white.ticket.token);
    const { tokenHash, id } = JSON.parse(table).members[0];

    expect(await black.move(chessMove('e2e4'))).toMatchObject({ kind: 'illegal' });
    expect(await black.move(chessMove('e2e4'), { seat: 0 })).toMatchObject({ kind: 'malformed' });
    expect(await (await dial(server)).move(chessMove('e2e4'), { number: 1 })).toMatchObject({
      kind: 'forbidden',
    });
    for (const token of [undefined, stranger.ticket.token, tokenHash, id]) {
      const watcher = await enter(server, { code, token });
      expect(watcher.snapshot.viewer).toBe('spectator');
      expect(await watcher.move(chessMove('e2e4'))).toMatchObject({ kind: 'forbidden' });
      expect(await watcher.command('leave')).toMatchObject({ kind: 'forbidden' });
      expect(await watcher.send('say', { phrase: 'hello' })).toMatchObject({ kind: 'forbidden' });
    }
    expect(white.view.plies).toEqual([]);
  });

  it('takes a move back only when the other side agrees, and the record still replays', async () => {
    const server = await world.start();
    const sides = await sitDown(server, 'royal-showdown');
    const [white, black] = sides;
    const ask = (type, client, fields) => client.command(type, { number: client.number, ...fields });
    await playChess(sides, 'f2f3');

    expect(await ask('take-back', white, { count: 5 })).toMatchObject({ kind: 'illegal' });
    expect(await ask('take-back', white, { count: 1 })).toEqual(OK);
    expect(await ask('answer', white, { accept: true })).toMatchObject({ kind: 'illegal' });
    expect(await ask('answer', black, { accept: false })).toEqual(OK);
    expect(await ask('take-back', white, { count: 1 })).toMatchObject({
      refused: 'That take-back was turned down.',
    });

    await playChess(sides, 'e7e5 a2a3');
    await ask('take-back', white, { count: 1 });
    expect(await ask('answer', black, { accept: true })).toEqual(OK);
    await until(() => white.view.plies.length === 2);
    await ask('take-back', black, { count: 1 });
    await playChess(sides, 'g2g4');
    expect(await ask('answer', white, { accept: true })).toMatchObject({ kind: 'stale' });
    await playChess(sides, 'd8h4');

    const { rules } = gameNamed('royal-showdown');
    const record = readRecord(rules, await server.api.record(white.room.code));
    expect(replay(rules, record).state).toEqual(white.view);
    expect(white.snapshot.standing.result.shares).toEqual([0, 1]);
  });

  it('sends no secret in any frame or answer until the end reveals the record', async () => {
    const server = await world.start();
    const { rules } = gameNamed('harvest-hallow');
    const clans = await sitDown(server, 'harvest-hallow', { people: 3, isPublic: true });
    const { code } = clans[0].room;
    const everyone = [...clans, await enter(server, { code })];
    const [stored] = await world.database.query(`SELECT table_json, state FROM room WHERE code = '${code}'`);
    const { match, members } = JSON.parse(stored.table_json);
    const { goals } = JSON.parse(stored.state);

    await playOn(clans, () => clans[0].view.round === 6);
    for (const client of everyone) {
      await client.move({ type: 'keep', goal: 'none' });
      await client.move({ type: 'answer', option: 0 }, { number: 0 });
      await client.command('claim');
      await client.send('sync', {});
    }
    const routes = [`rooms/${code}`, `rooms/${code}/record`, 'rooms?game=harvest-hallow'];
    const answers = await Promise.all(
      routes.map(async (route) => (await fetch(`${server.url}api/${route}`)).text()),
    );

    const tokens = [...clans.map(({ ticket }) => ticket.token), ...members.map(({ tokenHash }) => tokenHash)];
    for (const [seat, { frames }] of everyone.entries()) {
      const heard = [...frames, ...answers].join('\n');
      const othersGoals = goals.filter((_, other) => other !== seat).flat();
      const secrets = [match.seed, 'decks', ...tokens, ...othersGoals.map((goal) => `"${goal}"`)];
      expect(secrets.filter((secret) => heard.includes(secret))).toEqual([]);
      expect(frames.length).toBeGreaterThan(45);
    }
    expect(clans[0].frames.join()).toContain(`"${goals[0][0]}"`);

    await playOn(clans);
    const record = readRecord(rules, await server.api.record(code));
    expect(record.seed).toMatch(/^[\da-f]{32}$/);
    expect([record.seed, clans[0].room.seed]).toEqual([match.seed, match.seed]);
    await until(() => everyone.every(({ snapshot }) => snapshot.standing.result));
    const { state } = replay(rules, record);
    for (const { snapshot } of everyone) expect(snapshot.view).toEqual(rules.view(state, snapshot.viewer));
  });

  it('keeps an event from the seats that may not see it', async () => {
    const [first, second] = await sitDown(await world.start(), 'hidden-cards');
    const [card] = first.view.hands[0];
    await first.move({ card });
    await until(() => second.number === first.number);
    expect(first.events).toEqual([{ type: 'card', seat: 0, card }]);
    expect(second.frames.join()).not.toContain(`"${card}"`);
  });
});
