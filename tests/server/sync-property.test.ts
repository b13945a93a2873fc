import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linkedPair, settle } from './devices';
import { onEachDatabase } from './support';

const device = fc.constantFrom(0, 1);
const id = fc.constantFrom('shared', 'other');
const action = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constant('play'), device, id, add: fc.constantFrom(1, 2) }) },
  { weight: 6, arbitrary: fc.record({ type: fc.constant('sync'), device }) },
  {
    weight: 2,
    arbitrary: fc.record({ type: fc.constant('drop'), device, after: fc.nat(4), isHeard: fc.boolean() }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('delete'), device, id }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('back-up') }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('restore') }) },
);

const play = (who, add) => ({ type: 'play', device: who, id: 'shared', add });
const sync = (who) => ({ type: 'sync', device: who });
const RESTORE = { type: 'restore' };
const KNOWN_LOSSES = [
  [play(0, 1), sync(0), RESTORE, sync(0)],
  // The other device brings the revision back to where it was.
  [play(0, 1), sync(0), RESTORE, play(1, 2), sync(1), play(0, 1), sync(0), sync(1)],
  // The other device deletes the save without having seen its later play.
  [
    play(0, 1),
    sync(0),
    RESTORE,
    play(1, 2),
    sync(1),
    { type: 'delete', device: 1, id: 'shared' },
    sync(1),
    sync(0),
  ],
];

async function stepsOf(holder, save) {
  const packed = await holder.use().saves.pack(save);
  return packed?.record.moves.map(({ move }) => move.add) ?? [];
}

/** Syncs over a line that drops after some requests. The server may or may not have heard the last. */
async function syncAndDrop(holder, { after, isHeard }) {
  const realFetch = globalThis.fetch;
  let left = after;
  globalThis.fetch = async (...request) => {
    if (left-- > 0) return realFetch(...request);
    if (isHeard) await (await realFetch(...request)).text();
    throw new TypeError('Offline');
  };
  await holder.sync().catch((error) => error.kind === 'unreachable' || Promise.reject(error));
  globalThis.fetch = realFetch;
}

onEachDatabase(
  (world) => {
    const sql = async (...statements) => {
      for (const statement of statements) await world.database.query(statement);
    };
    const backUp = () => sql('DROP TABLE IF EXISTS backup', 'CREATE TABLE backup AS SELECT * FROM item');
    const restore = () => sql('DELETE FROM item', 'INSERT INTO item SELECT * FROM backup');

    it('loses no play that nobody deleted, in any order of play, deletion, outage and restore', async () => {
      const server = await world.start();
      async function check(actions) {
        await sql('DELETE FROM item');
        const devices = await linkedPair(server);
        await backUp();
        const played = ['11'];
        const deleted = [];

        for (const step of actions) {
          const holder = devices[step.device];
          const steps = step.id ? await stepsOf(holder, step.id) : [];
          if (step.type === 'play' && steps.length < 6) {
            // The two saves open differently, so that one cannot stand in for the other.
            const next = [...steps, steps.length === 0 && step.id === 'other' ? 3 : step.add];
            await holder.play(step.id, next);
            played.push(next.join(''));
          }
          if (step.type === 'delete' && steps.length > 0) {
            await holder.saves.remove(step.id);
            deleted.push(steps.join(''));
          }
          if (step.type === 'sync') await holder.sync();
          if (step.type === 'drop') await syncAndDrop(holder, step);
          if (step.type === 'back-up') await backUp();
          if (step.type === 'restore') await restore();
        }

        await settle(...devices);
        const games = await devices[0].games();
        expect(await devices[1].games()).toEqual(games);
        const isAccountedFor = (line) => [...games, ...deleted].some((game) => game.startsWith(line));
        expect(played.filter((line) => !isAccountedFor(line))).toEqual([]);
      }
      const examples = KNOWN_LOSSES.map((actions) => [actions]);
      const numRuns = Number(process.env.SYNC_RUNS ?? 40);
      await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 30, size: 'max' }), check), {
        examples,
        numRuns,
      });
    });
  },
  ['sqlite'],
);
