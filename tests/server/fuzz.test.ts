import { expect, it } from 'vitest';
import { Rng } from '../../src/engine/core/rng';
import { FUZZ_RUNS, mutateText, mutateValue } from '../support/mutate';
import { botMove, isAwaited, onEachDatabase, sitDown } from './support';

/** Fewer than a socket may send in one burst. */
const MESSAGES_PER_ROOM = 150;
const GAMES = ['royal-showdown', 'harvest-hallow', 'stacksmith'];

function soundMessages({ number, room, ticket }, move) {
  return [
    ['move', { id: `move${number}`, number, move }],
    ['move', { id: `ready${number}`, number, move: { type: 'ready', isReady: true } }],
    ['run', { at: 0, move: 'L3l9c20d' }],
    ['command', { type: 'take-back', number, count: 1 }],
    ['command', { type: 'answer', number, accept: true }],
    ['command', { type: 'stand-in', player: room.players[0].id }],
    ['command', { type: 'options', options: room.options }],
    ['say', { phrase: 'hello' }],
    ['sync', { isMismatch: false }],
    ['enter', { protocol: 1, ...ticket }],
  ];
}

onEachDatabase(
  (world) => {
    it(`answers ${FUZZ_RUNS} mutated messages`, { timeout: 60_000 + FUZZ_RUNS * 20 }, async () => {
      const server = await world.start();
      const rng = Rng.from(process.env.PROPERTY_SEED ?? 'fuzz', 'messages');
      const kinds = new Set();
      for (let room = 0; room * MESSAGES_PER_ROOM < FUZZ_RUNS; room++) {
        const clients = await sitDown(server, GAMES[room % GAMES.length]);
        const client = clients.find(isAwaited);
        const move = botMove(client);
        for (let sent = 0; sent < MESSAGES_PER_ROOM; sent++) {
          const [name, sound] = rng.pick(soundMessages(client, move));
          const payload = mutateValue(sound, rng);
          const reply = await client.send(rng.chance(0.03) ? `x${mutateText(name, rng)}` : name, payload);
          // That is what the server answers when it has thrown.
          expect({ name, payload, reply }).not.toMatchObject({ reply: { kind: 'unavailable' } });
          expect(reply.ok ?? reply.refused).toBeTruthy();
          kinds.add(reply.kind ?? 'ok');
        }
        for (const each of clients) each.leave();
      }
      expect([...kinds]).toEqual(expect.arrayContaining(['ok', 'malformed', 'illegal']));
    });
  },
  ['sqlite'],
);
