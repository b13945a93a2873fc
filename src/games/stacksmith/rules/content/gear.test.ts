import { describe, expect, it } from 'vitest';
import { bagWith, fightWith, winNow } from '../../../../../tests/support/stacksmith';
import { AUGMENT_IDS } from './augments';
import { MUTATION_IDS, SHAPES } from './shapes';
import { UPGRADE_IDS } from './upgrades';
import {
  adds,
  clearOf,
  delays,
  FOOTING,
  played,
  strikes,
} from '../../../../../tests/support/stacksmith-scenes';

describe('augments', () => {
  const OTHERS = { picture: ['LLLL...LLLLL'], keys: 'd' };
  const CHECKS = {
    keen: adds(strikes(2), clearOf(2), OTHERS),
    gilded: adds({ damage: 0, pay: 4, delay: 0 }, clearOf(2), OTHERS),
    frosted: adds(delays(0.2), clearOf(2), OTHERS),
    molten(run) {
      expect(played({ picture: ['.....L......'], shape: 'I', keys: 'd' }, run).picture).toEqual([
        '.....I......',
        '....ILII....',
      ]);
    },
    linked: (run) => expect(played({ shape: 'I', streak: 2, keys: 'd' }, run).fight.streak).toBe(2),
    hallowed(run) {
      expect(played({ picture: ['.###########'], shape: 'I', keys: 'd' }, run).picture[1]).toBe(
        '.###IIII####',
      );
    },
  };
  it.each(AUGMENT_IDS)('%s does what it says', (id) => {
    expect(CHECKS).toHaveProperty(id);
    CHECKS[id]({ cards: bagWith('I', id) });
  });
});

describe('upgrades', () => {
  const HOLDING = { queue: ['I', 'O', 'S'] };
  const nextCurse = { curse: { curse: 'rubble', columns: [0], landsAt: 1 }, deck: ['rubble'], keys: '1' };
  const CHECKS = {
    holdSocket(run) {
      expect(played({ ...HOLDING, keys: 'h' }).fight).toMatchObject({ held: null, piece: { shape: 'T' } });
      expect(played({ ...HOLDING, keys: 'hh' }, run).fight).toMatchObject({
        held: 'T',
        piece: { shape: 'I' },
      });
      expect(played({ ...HOLDING, keys: 'hdh' }, run).fight).toMatchObject({
        held: 'O',
        piece: { shape: 'T' },
      });
    },
    lineDividend: adds({ damage: 0, pay: 10, delay: 0 }, clearOf(2), { keys: 'd' }),
    hexUmbrella(run) {
      const announced = (casts) => played({ ...nextCurse, casts }, run).fight.incantation;
      expect([6, 7].map((casts) => announced(casts).isWarded)).toEqual([false, true]);
      expect(played({ curse: { ...announced(7), landsAt: 1 }, keys: '1' }, run).fight.rows).toEqual([]);
    },
    longLens: (run) =>
      expect([{}, run].map((gear) => played({ keys: 'd' }, gear).fight.queue.length)).toEqual([3, 5]),
    featherBrake: (run) =>
      expect([{}, run].map((gear) => 19 - played({ keys: '660' }, gear).fight.piece.y)).toEqual([10, 6]),
    slowGlass(run) {
      const [plain, slowed] = [{}, run].map((gear) => played(nextCurse, gear).fight.incantation.landsAt - 1);
      expect(slowed / plain).toBeCloseTo(1.1);
    },
    patchKit(run) {
      const junk = Array(6).fill('.###########');
      expect([{}, run].map((gear) => winNow(fightWith({ run: gear }), junk).table.run.scars)).toEqual([2, 1]);
    },
  };
  it.each(UPGRADE_IDS)('%s does what it says', (id) => {
    expect(CHECKS).toHaveProperty(id);
    CHECKS[id]({ upgrades: [id] });
  });
});

describe('mutations', () => {
  /** Drops a shape, turned, into a hole of its own outline that is `lines` deep. */
  function fitted(shape, { turn = 0, lines = 1, footing = 1, ...more } = {}) {
    const { cells, bottom } = SHAPES[shape].forms[turn];
    const picture = Array.from({ length: lines }, (_, row) => {
      const isOwn = (x) => cells.some((cell) => cell[0] + 4 === x && cell[1] - bottom === row);
      return Array.from({ length: 12 }, (_cell, x) => (isOwn(x) ? '.' : 'L')).join('');
    });
    const piece = { turn, x: 4, y: footing - bottom };
    return played({
      picture: [...picture.toReversed(), ...Array(footing).fill(FOOTING)],
      shape,
      piece,
      keys: 'd',
      ...more,
    }).lastLock;
  }

  it.each([
    ['girder', { turn: 1, lines: 5 }, 200],
    ['crook', { turn: 1, lines: 2 }, 90],
    ['key', { turn: 1, lines: 4 }, 50],
    ['elbow', { streak: 2 }, 30],
    ['rod', { streak: 1 }, 36],
    ['thumb', {}, 3],
    ['slab', {}, 3],
    ['anvil', {}, 18],
    ['plus', {}, 8],
    ['U', { footing: 7 }, 15],
    ['bracket', { footing: 7 }, 27],
    ['hammer', {}, 35],
  ])('%s adds its bonus', (shape, scene, damage) => {
    expect(fitted(shape, scene).blow.tally).toContainEqual({ label: SHAPES[shape].name, damage });
  });

  it('Pixel sinks through one block, but not two, and hastens the curse', () => {
    const sunk = played({
      picture: ['.....L......', 'L...........'],
      shape: 'pixel',
      curse: { landsAt: 600 },
      keys: 'd',
    });
    expect(sunk.picture[1]).toBe('L....p......');
    expect(sunk.fight.incantation.landsAt).toBeLessThan(600);
    expect(
      played({ picture: ['.....L......', '.....L......', 'L...........'], shape: 'pixel', keys: 'd' })
        .picture[0],
    ).toBe('.....p......');
  });

  it('Rivet keeps a combo, Twins always spin, and Quicksilver melts', () => {
    expect(played({ shape: 'rivet', streak: 2, keys: 'd' }).fight.streak).toBe(2);
    expect(fitted('twins').lock.isSpin).toBe(true);
    expect(played({ shape: 'quicksilver', keys: 'd' }).picture).toEqual(['....qq......', '....qqq.....']);
  });

  it('are sixteen different shapes with letters of their own', () => {
    const shapes = Object.values(SHAPES);
    expect(MUTATION_IDS).toHaveLength(16);
    expect(new Set(shapes.map(({ letter }) => letter)).size).toBe(shapes.length);
    expect(new Set(shapes.map(({ picture }) => picture)).size).toBe(shapes.length);
  });
});
