import { expect, it, vi } from 'vitest';
import { chooseMove } from '../../src/engine/core/bot';
import { gameNamed } from './arcade';
import { HAS_POSTGRES } from './databases';
import { enter, gather, onEachDatabase, playChess, playOn, retryUntil, sitDown, until } from './support';

const presences = ({ room }) => room.players.map(({ presence }) => presence).join();

onEachDatabase((world) => {
  it('keeps two servers in step through the database alone, where no news passes between them', async () => {
    const sides = await sitDown([await world.start(), await world.start()], 'royal-showdown');
    if (world.kind === 'postgres') {
      world.database.cut();
      world.database.restore();
      await retryUntil(async () => (await sides[0].command('claim')).kind === 'illegal');
    }
    await playChess(sides, 'f2f3 e7e5 g2g4 d8h4');
    expect(sides[0].view).toEqual(sides[1].view);
  });
});

onEachDatabase(
  (world) => {
    it('passes each move’s events between servers', async () => {
      // A round-up that read the move before its news arrived would send a sync, which has no events.
      const newsOnly = { timings: { roundup: 600_000 } };
      const sides = await sitDown(
        [await world.start(newsOnly), await world.start(newsOnly)],
        'royal-showdown',
      );
      await until(() => sides.every((side) => presences(side) === 'here,here'));
      await playChess(sides, 'e2e4');
      expect(sides[1].events).toMatchObject([{ type: 'moved', ply: { san: 'e4' } }]);
    });

    it('shares presence, phrases and listings between servers', async () => {
      const servers = [await world.start(), await world.start()];
      const sides = await sitDown(servers, 'royal-showdown', { isPublic: true });
      const [white, black] = sides;
      await until(() => sides.every((side) => presences(side) === 'here,here'));
      await white.send('say', { phrase: 'good-luck' });
      await until(() => black.said.length === 1);
      expect(black.said).toMatchObject([{ phrase: 'good-luck' }]);
      const third = await world.start();
      await until(async () => (await third.api.browse('royal-showdown')).length === 1);
      await enter(third, { code: white.room.code });
      await until(() => black.room.spectators === 1);
      white.leave();
      await until(() => presences(black) === 'away,here');
    });

    it('leaves a room’s bots to one server, and to the other when that one stops', async () => {
      const askers = [0, 1].map(() =>
        vi.fn(async (game, request) => chooseMove(gameNamed(game).bots, request)),
      );
      const servers = [await world.start({ askBot: askers[0] }), await world.start({ askBot: askers[1] })];
      const people = await gather(servers, 'harvest-hallow');
      await people[0].command('add-bot', { bot: 'greedy' });
      await until(() => people.every((person) => presences(person) === 'here,here,here'));
      await people[0].command('start');
      await until(() => people[1].snapshot);
      await playOn(people, () => people[0].view.round === 3);

      const leader = askers.findIndex(({ mock }) => mock.calls.length > 4);
      expect(askers[1 - leader].mock.calls.length).toBeLessThan(askers[leader].mock.calls.length / 2);
      await servers[leader].stop();
      const moved = await Promise.all(people.map(({ ticket }) => enter(servers[1 - leader], ticket)));
      await playOn(moved);
      expect(moved[0].snapshot.standing.result).not.toBeNull();
    });
  },
  HAS_POSTGRES ? ['postgres'] : [],
);
