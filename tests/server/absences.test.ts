import { setTimeout as delay } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { treeOfMatch } from '../../src/games/royal-showdown/formats/match-tree';
import {
  enter,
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
const resultOf = ({ snapshot }) => snapshot.standing.result;
const ABORTED = { reason: expect.stringMatching(/aborted/), shares: null, isCutShort: true };

onEachDatabase(
  (world) => {
    it.each(['', 'e2e4'])('aborts a public game that stalls after "%s", and no other', async (moves) => {
      const server = await world.start({ timings: { firstMove: 2500 } });
      const untimed = await sitDown(server, 'royal-showdown');
      const begun = await sitDown(server, 'royal-showdown', { isPublic: true });
      await playChess(begun, 'e2e4 e7e5');
      const stalled = await sitDown(server, 'royal-showdown', { isPublic: true });
      if (moves) await playChess(stalled, moves);
      expect(stalled[0].abortLeft).toBeGreaterThan(0);

      await until(() => resultOf(stalled[0]));
      expect(resultOf(stalled[0])).toEqual(ABORTED);
      expect([untimed[0].room.status, begun[0].room.status]).toEqual(['playing', 'playing']);
    });

    it.each(['abort', 'leave'])('ends with no result on %s, until both sides have moved', async (command) => {
      const server = await world.start();
      for (const seat of [0, 1]) {
        const sides = await sitDown(server, 'royal-showdown');
        await playChess(sides, 'e2e4');
        expect(await sides[seat].command(command)).toEqual(OK);
        expect(resultOf(sides[seat])).toEqual(ABORTED);
      }
      const sides = await sitDown(server, 'royal-showdown');
      await playChess(sides, 'e2e4 e7e5');
      expect(await sides[0].command('abort')).toMatchObject({ kind: 'illegal' });
    });

    it('counts an absence only while the game waits for that player, and calls it abandonment', async () => {
      const server = await world.start({ timings: { grace: 300 } });
      const [white, black] = await sitDown(server, 'royal-showdown');
      await playChess([white, black], 'e2e4 e7e5');
      black.leave();
      await until(() => presences(white)[1] !== 'here');
      // An offer of a draw asks them a question, but it is still White who holds the game up.
      await white.move({ type: 'offer-draw' });
      await delay(600);
      expect(white.room.players[1]).toMatchObject({ presence: 'away', graceEndsAt: null });
      expect(await white.command('claim')).toMatchObject({ kind: 'illegal' });

      const movedAt = Date.now();
      await playChess([white], 'g1f3');
      await retryUntil(async () => (await white.command('claim')).ok);
      expect(Date.now() - movedAt).toBeGreaterThanOrEqual(300);
      expect(resultOf(white)).toEqual({ reason: 'Black abandoned the game.', shares: [1, 0] });
      const record = await server.api.record(white.room.code);
      expect(treeOfMatch(record.state, record)).toMatchObject({
        result: '1-0',
        tags: { Termination: 'abandoned' },
      });
    });

    it('gives no win against someone who left before their first move', async () => {
      const [white, black] = await sitDown(await world.start({ timings: { grace: 50 } }), 'royal-showdown');
      white.leave();
      await retryUntil(async () => (await black.command('claim')).ok);
      expect(resultOf(black)).toEqual(ABORTED);
    });

    it('marks a claimed village as cut short', async () => {
      const [first, second] = await sitDown(await world.start({ timings: { grace: 50 } }), 'harvest-hallow');
      first.leave();
      await until(() => presences(second)[0] !== 'here');
      await playOn([second], () => !isAwaited(second));
      await retryUntil(async () => (await second.command('claim')).ok);
      expect(resultOf(second)).toMatchObject({ shares: [0, 1], isCutShort: true });
      const back = await enter(world, first.ticket);
      expect([back.room.status, back.snapshot.waitingOn]).toEqual(['over', []]);
    });

    it('lets a bot play for someone in a private village who is connected but does nothing', async () => {
      const [first, second] = await sitDown(await world.start({ timings: { idle: 800 } }), 'harvest-hallow');
      await playOn([second], () => !isAwaited(second));
      await until(() => second.room.players[0].isIdle);
      expect(second.room.players[1].isIdle).toBe(false);
      expect(await second.command('claim')).toMatchObject({ kind: 'illegal' });
      expect(await second.command('stand-in', { player: first.you })).toEqual(OK);
      await playOn([second], () => second.view.round === 2);

      expect(await first.command('reclaim')).toEqual(OK);
      await until(() => !second.room.players[0].hasStandIn);
    });

    it.each([
      ['closes the page', (client) => client.leave()],
      ['says so', (client) => client.command('leave')],
    ])('starts the rematch that two want when the third %s', async (_, depart) => {
      const server = await world.start({ timings: { blip: 100 } });
      const clients = await sitDown(server, 'harvest-hallow', { people: 3 });
      await playOn(clients);
      await Promise.all(clients.slice(0, 2).map((client) => client.command('rematch')));
      expect(clients[0].room.status).toBe('over');
      await depart(clients[2]);
      await until(() => clients[0].room.status === 'playing');
      expect(clients[0].room.players).toHaveLength(2);
    });
  },
  ['sqlite'],
);
