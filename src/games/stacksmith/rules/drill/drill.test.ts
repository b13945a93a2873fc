import { expect, it } from 'vitest';
import { newRun } from '../../../../../tests/support/stacksmith';
import { Rng } from '../../../../engine/core/rng';
import { bots } from '../../bots/bots';
import { rules } from '../rules';

function playedOut(setup) {
  const sandbox = newRun(setup, 'drill');
  const rng = Rng.from('drill', 'bot');
  while (sandbox.table.phase.kind !== 'over')
    sandbox.play(bots.greedy.choose({ view: sandbox.table, seat: 0, rng }));
  return sandbox.table;
}

it('ends a Sprint at its fortieth line', () => {
  const { stats, phase } = playedOut({ mode: 'sprint' });
  expect(phase.result.isComplete).toBe(true);
  expect(stats.lines).toBeGreaterThanOrEqual(40);
  expect(stats.lines).toBeLessThan(44);
});

it.each([{ mode: 'blitz' }, { short: true }])(
  'ends %o on the last tick of two minutes, with a score',
  (setup) => {
    const { stats, phase } = playedOut(setup);
    expect(stats.ticks).toBe(7200);
    expect(phase.result.score).toBeGreaterThan(200);
  },
);

it('deals the short game’s bag, relics and enemy from its seed', () => {
  const deals = ['a', 'b', 'c', 'd', 'a'].map((seed) => newRun({ short: true }, seed).table);
  expect(new Set(deals.map(({ run, phase }) => JSON.stringify([run, phase.enemy]))).size).toBe(4);
  expect(deals.map(({ run }) => run.relics.length)).toEqual([3, 3, 3, 3, 3]);
});

it('practises any bag, with no gravity if wanted', () => {
  const room = newRun({ mode: 'practice', bag: ['anvil'], gravity: false });
  const { piece } = room.fight;
  expect(room.play('999').fight.piece).toEqual({ ...piece, shape: 'anvil' });
});

it('undoes piece after piece, holds too, and then deals the same again', () => {
  const room = newRun({ mode: 'practice' });
  const moment = ({ fight }) => [fight.rows, fight.piece.shape, fight.held, fight.queue.slice(0, 5)];
  const moments = ['d', 'hLld', 'hRrd', 'd'].map((keys) => [moment(room), room.play(keys)][0]);
  for (const earlier of moments.toReversed()) expect(moment(room.play('u'))).toEqual(earlier);
  expect(moment(room.play('u'))).toEqual(moments[0]);
  expect(newRun({ mode: 'sprint' }).play('du').fight.rows).not.toEqual([]);
});

it.each([
  { mode: 'sprint', players: 2 },
  { mode: 'blitz', short: true },
  { mode: 'blitz', gravity: false },
])('refuses the setup %o', (setup) => {
  expect(rules.schemas.setup.safeParse(setup).success).toBe(false);
});
