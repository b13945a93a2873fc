import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bagWith, fightWith, newRun, topOut } from '../../../../../tests/support/stacksmith';
import {
  adds,
  BIG,
  clearOf,
  EMPTY_SPIN,
  FOOTING,
  HOT,
  played,
  SPIN,
  strikes,
} from '../../../../../tests/support/stacksmith-scenes';
import { Rng } from '../../../../engine/core/rng';
import { bots } from '../../bots/bots';
import { editions } from '../editions';
import { startFight } from '../fight/fight';
import { abilityOf } from '../fight/pressure';
import { rules } from '../rules';
import { RELIC_IDS, RELICS } from './relics';

const ON_A_BUMP = { picture: ['.....L......'], shape: 'I', keys: 'd' };
const BURIED = ['LLLLLL.LLLLL', 'LLLLLL.LLLLL', 'LLLLLLLLLL.L', 'LLLLLL.LLLLL'];
const topRow = (scene, run) => played(scene, run).picture[0];
const weighing = (shape, halves) => ({
  cards: bagWith(shape).map((card) => (card.shape === shape ? { ...card, halves } : card)),
});
const announced = (curse, run, picture = []) =>
  played({ picture, curse: { curse: 'mirror', landsAt: 1 }, deck: [curse], keys: '1' }, run).fight
    .incantation;
const openingOf = (run) => {
  const { state, table } = newRun();
  return startFight({ ...state, table: { ...table, run: { ...table.run, ...run } } }, 'imp').table;
};

/** Checks what a relic multiplies one scene by, and that it leaves another alone. */
function multiplies(factor, [scene, bag], [idleScene, idleBag] = []) {
  return (run) => {
    const damage = (of, gear) => played(of, gear).lastLock.blow.damage;
    expect(damage(scene, { ...run, ...bag })).toBe(Math.round(damage(scene, { ...bag }) * factor));
    if (idleScene) expect(damage(idleScene, { ...run, ...idleBag })).toBe(damage(idleScene, { ...idleBag }));
  };
}

function wards(scene, idleScene) {
  return (run) =>
    expect([scene, idleScene].map((each) => played(each, run).fight.incantation.isWarded)).toEqual([
      true,
      false,
    ]);
}

function melts(scene, idleScene) {
  return (run) => {
    expect(played(scene, run).picture).not.toEqual(played(scene).picture);
    if (idleScene) expect(played(idleScene, run).picture).toEqual(played(idleScene).picture);
  };
}

const WARDED = { curse: { isWarded: true, power: 2, landsAt: 1 }, keys: '1' };

const CHECKS = {
  deepMould: adds(strikes(105), clearOf(3), clearOf(2)),
  twinBellows: adds(strikes(70), clearOf(4, { isBackToBack: true }), clearOf(4)),
  plumbLine: wards(clearOf(4), clearOf(3)),
  tripHammer: adds(strikes(24), clearOf(1, { streak: 3 }), clearOf(1)),
  flywheel: (run) =>
    expect(['d', 'dd'].map((keys) => played({ streak: 2, keys }, run).fight.streak)).toEqual([2, 0]),
  ratchet: adds(strikes(12), clearOf(1), clearOf(2)),
  counterweight: adds(strikes(3), { shape: 'slab', keys: 'd' }, { keys: 'd' }),
  grindstone: adds(strikes(7), BIG, clearOf(1)),
  steamPress(run) {
    const heightsAfter = (lines) => {
      const picture = [...Array(lines).fill(BIG.picture[0]), FOOTING, 'LLLLL.LLLLLL'];
      return [{}, run].map((gear) => played({ ...BIG, picture }, gear).picture.length);
    };
    expect([1, 2].map(heightsAfter)).toEqual([
      [3, 3],
      [2, 1],
    ]);
  },
  crownFlue: adds(strikes(20), HOT, clearOf(2)),
  salamander: melts({ ...ON_A_BUMP, picture: [...ON_A_BUMP.picture, ...Array(7).fill(FOOTING)] }, ON_A_BUMP),
  safetyValve(run) {
    const sandbox = topOut(fightWith({ run }));
    expect(sandbox.fight.rows).toHaveLength(24 - 8);
    expect(topOut(sandbox).table.phase.kind).toBe('setback');
  },
  lodestone: adds(strikes(40), SPIN, clearOf(2)),
  gimbal(run) {
    const tuck = {
      picture: ['LLLLL.......', 'LLLL........'],
      shape: 'I',
      piece: { x: 5, y: -2 },
      keys: 'Lld',
    };
    expect([{}, run].map((gear) => played(tuck, gear).lastLock.lock.isSpin)).toEqual([false, true]);
  },
  skeletonKey: adds(strikes(15), EMPTY_SPIN, clearOf(1)),
  slagRake(run) {
    const overJunk = (streak) => clearOf(1, { picture: ['LLLLLL.LLLLL', '.###########'], streak });
    adds(strikes(11), overJunk(1), overJunk(0))(run);
  },
  assayScales: adds(strikes(4), clearOf(1, { picture: ['SSZZOO.#####'] }), { keys: 'd' }),

  foundation: (run) => expect(openingOf(run).phase.rows).toEqual(Array(4).fill('OOOOOOOOOO.O')),
  whetstone: multiplies(1.4, [clearOf(2, { misses: 5 })], [clearOf(2)]),
  straightedge: (run) => expect(announced('rubble', run, ['LLLLLLLL.LLL']).columns).toEqual([3]),
  chainBrake: wards(clearOf(1, { streak: 2 }), clearOf(1, { streak: 1 })),
  twinMould(run) {
    const scene = { picture: ['LLLL...LLLLL', FOOTING], shape: 'rod', queue: ['O', 'S', 'Z'], keys: 'd' };
    expect([{}, run].map((gear) => played(scene, gear).fight.piece.shape)).toEqual(['O', 'rod']);
  },
  powderKeg(run) {
    expect(played(clearOf(1), run).picture).toEqual([FOOTING]);
    expect(played(clearOf(1), { ...run, cards: bagWith('O') }).picture).toHaveLength(4);
  },
  mastersMark: adds(strikes(3), BIG, clearOf(1)),
  lowFlue(run) {
    const scene = clearOf(1, { picture: ['LLLLLL.LLLLL', ...Array(5).fill(FOOTING)] });
    expect([{}, run].map((gear) => played(scene, gear).lastLock.lock.hotLines)).toEqual([0, 1]);
  },
  keystone: (run) =>
    expect(
      [{}, run].map((gear) => played(clearOf(1, { isBackToBack: true }), gear).fight.isBackToBack),
    ).toEqual([false, true]),
  monogram: multiplies(2, [clearOf(2), weighing('I', 4)], [clearOf(2)]),
  rareEarth: multiplies(3, [clearOf(2), weighing('I', 1)], [clearOf(2)]),
  menagerie: multiplies(1.09, [clearOf(4), { cards: bagWith('slab') }], [clearOf(4)]),
  pureIngot: multiplies(1.6, [clearOf(2)], [clearOf(1, { picture: ['SSZZOO.LLTTT'] })]),
  patternBook(run) {
    const { piece, queue } = openingOf(run).phase;
    expect([queue[0], queue[2]]).toEqual([piece.shape, queue[1]]);
    multiplies(1.3, [clearOf(2)])(run);
  },
  mercuryVial: melts({ shape: 'S', keys: 'd' }, ON_A_BUMP),
  tuningHammer({ relics }) {
    const damage = (held) => played(clearOf(3), { relics: held }).lastLock.blow.damage;
    expect(damage([...relics, 'deepMould']) - damage(['deepMould'])).toBe(105);
  },
  brassMirror(run) {
    wards(clearOf(2, { curse: { landsAt: 170 } }), clearOf(2, { curse: { landsAt: 190 } }))(run);
    expect(played(WARDED, run).fight.health).toBe(10_000 - 120);
  },
  goggles: (run) =>
    expect(['smoke', 'counterfeit', 'rubble'].map((id) => announced(id, run).isWarded)).toEqual([
      true,
      true,
      false,
    ]),
  lightningRod(run) {
    wards(SPIN, EMPTY_SPIN)(run);
    expect(played(WARDED, run).fight.charged).toBe(abilityOf(openingOf(run), 0).lines);
  },
  bellowsPump: (run) =>
    expect(abilityOf(openingOf(run), 0).lines).toBeLessThan(abilityOf(openingOf({}), 0).lines),

  vice(run) {
    expect(topRow({ shape: 'I', keys: 'L60ld' }, run)).toBe('|IIII......|');
    expect(played({ picture: ['.LLL....LLL.'], shape: 'I', keys: 'd' }, run).lastLock.lock).toMatchObject({
      lines: 1,
      isPerfect: true,
    });
  },
  avalanche(run) {
    const scene = clearOf(2, { picture: BURIED });
    expect([{}, run].map((gear) => played(scene, gear).picture.length)).toEqual([4, 2]);
  },
  glassHammer(run) {
    multiplies(1.8, [clearOf(2)])(run);
    expect(announced('rubble', run).power).toBe(2);
  },
  quicksilverCrown(run) {
    melts(ON_A_BUMP)(run);
    multiplies(0.7, [clearOf(2)])(run);
  },
  furnaceHeart(run) {
    CHECKS.bellowsPump(run);
    expect(openingOf(run).phase.rows.join('')).toMatch(/^(#*\.#*){4}$/);
  },
};

it.each(RELIC_IDS)('%s does what it says', (id) => {
  expect(CHECKS).toHaveProperty(id);
  CHECKS[id]({ relics: [id] });
});

it('offers forty, of which at most a quarter only add damage', () => {
  const pool = editions.newest.pools.relics;
  expect(pool).toHaveLength(40);
  expect(pool.filter((id) => RELICS[id].damage).length).toBeLessThanOrEqual(10);
});

it('keeps a fight valid, repeatable and free of full rows, with any relics against any enemy', () => {
  const { pools } = editions.newest;
  const choices = [
    fc.subarray(pools.relics, { maxLength: 14 }),
    fc.constantFrom(...pools.enemies),
    fc.constantFrom(...pools.smiths),
    fc.constantFrom('greedy', 'random'),
    fc.nat(),
  ];
  fc.assert(
    fc.property(...choices, (relics, enemy, smith, bot, seed) => {
      const { state: start, table } = newRun({ smith }, String(seed));
      let state = startFight({ ...start, table: { ...table, run: { ...table.run, relics } } }, enemy);
      const rng = Rng.from(String(seed), 'bot');
      for (let move = 0; move < 80 && state.table.phase.kind === 'fight'; move++) {
        const keys = bots[bot].choose({ view: state.table, seat: 0, rng });
        const stored = JSON.stringify(state);
        const step = rules.apply(state, 0, rules.schemas.move.parse(keys), 0);
        expect(JSON.stringify(state)).toBe(stored);
        expect(JSON.stringify(rules.apply(JSON.parse(stored), 0, keys, 0).state)).toBe(
          JSON.stringify(step.state),
        );
        state = rules.schemas.state.parse(step.state);
        expect((state.table.phase.rows ?? []).filter((row) => !row.includes('.'))).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
});
