import { describe, expect, it } from 'vitest';
import { bagWith, fightWith, topOut, winNow } from '../../../../../tests/support/stacksmith';
import { AUGMENT_IDS } from './augments';
import { RELIC_IDS } from './relics';
import { MUTATION_IDS, SHAPES } from './shapes';
import { UPGRADE_IDS } from './upgrades';

const FOOTING = '.LLLLLLLLLLL';
const shaft = (lines, footing = 1) => [...Array(lines).fill('LLLLLL.LLLLL'), ...Array(footing).fill(FOOTING)];
const clearOf = (lines, more = {}) => ({ picture: shaft(lines), shape: 'I', keys: 'cd', ...more });
const HOT = clearOf(2, { picture: shaft(2, 7) });
const SPIN = {
  picture: ['LLLLL.......', 'LLLL...LLLLL', 'LLLLL.LLLLLL'],
  piece: { turn: 3, y: 0 },
  keys: 'ad',
};
const EMPTY_SPIN = { ...SPIN, picture: SPIN.picture.map((row) => `.${row.slice(1)}`) };
const BIG = { picture: ['LLLL...LLLLL', FOOTING], shape: 'slab', keys: 'd' };

function played({ keys, ...scene }, run = {}) {
  return fightWith({ ...scene, run }).play(keys);
}

/** What some gear adds to the blow of a scene, with its delay in seconds. */
function added(scene, run) {
  const [plain, geared] = [{}, run].map((gear) => played(scene, gear).lastLock.blow);
  return {
    damage: geared.damage - plain.damage,
    pay: geared.pay - plain.pay,
    delay: (geared.delay - plain.delay) / 60,
  };
}

const strikes = (damage) => ({ damage, pay: damage, delay: 0 });
const delays = (delay) => ({ damage: 0, pay: 0, delay });

/** Checks that gear acts in one scene, and does nothing in another. */
function adds(effect, scene, idleScene) {
  return (run) => {
    expect(added(scene, run)).toEqual(effect);
    expect(added(idleScene, run)).toEqual(strikes(0));
  };
}

describe('relics', () => {
  const CHECKS = {
    deepMould: adds(strikes(105), clearOf(3), clearOf(2)),
    twinBellows: adds(strikes(70), clearOf(4, { isBackToBack: true }), clearOf(4)),
    plumbLine: adds(delays(6), clearOf(3), clearOf(2)),
    tripHammer: adds(strikes(9), clearOf(1, { streak: 3 }), clearOf(1)),
    flywheel(run) {
      expect(['d', 'dd'].map((keys) => played({ streak: 2, keys }, run).fight.streak)).toEqual([2, 0]);
    },
    ratchet: adds(strikes(4), clearOf(1), clearOf(2)),
    counterweight: adds(strikes(3), { shape: 'slab', keys: 'd' }, { keys: 'd' }),
    grindstone: adds(strikes(7), BIG, clearOf(1)),
    steamPress: adds(strikes(12), clearOf(2), clearOf(3)),
    crownFlue: adds(strikes(20), HOT, clearOf(2)),
    salamander: adds(delays(1), HOT, clearOf(2)),
    safetyValve(run) {
      const sandbox = topOut(fightWith({ run }));
      expect(sandbox.fight.rows).toHaveLength(24 - 8);
      expect(topOut(sandbox).table.phase.kind).toBe('setback');
    },
    lodestone: adds(strikes(40), SPIN, clearOf(2)),
    gimbal: adds(delays(2), SPIN, EMPTY_SPIN),
    skeletonKey: adds(strikes(15), EMPTY_SPIN, clearOf(1)),
    slagRake: adds(strikes(11), clearOf(1, { picture: ['######.#####'] }), clearOf(1)),
    assayScales: adds(strikes(4), clearOf(1, { picture: ['SSZZOO.#####'] }), { keys: 'd' }),
  };
  it.each(RELIC_IDS)('%s does what it says', (id) => {
    expect(CHECKS).toHaveProperty(id);
    CHECKS[id]({ relics: [id] });
  });
});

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
    ['girder', { turn: 1, lines: 5 }, 125],
    ['crook', { turn: 1, lines: 2 }, 60],
    ['key', { turn: 1, lines: 4 }, 30],
    ['elbow', { streak: 2 }, 8],
    ['rod', { streak: 1 }, 6],
    ['thumb', {}, 3],
    ['slab', {}, 3],
    ['anvil', {}, 12],
    ['plus', {}, 6],
    ['U', { footing: 7 }, 9],
    ['bracket', { footing: 7 }, 18],
    ['hammer', {}, 20],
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
