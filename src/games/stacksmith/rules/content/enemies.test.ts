import { chunk, range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { fightWith, newRun } from '../../../../../tests/support/stacksmith';
import { clearOf, FOOTING, played } from '../../../../../tests/support/stacksmith-scenes';
import { Rng } from '../../../../engine/core/rng';
import { editions } from '../editions';
import { ticksIn } from '../well/time';
import { BIOME_IDS } from './biomes';
import { CURSE_IDS } from './curses';
import { ENEMIES, ENEMY_IDS } from './enemies';
import { ENEMY_RULES } from './enemy-rules';
import { SHAPE_IDS } from './shapes';

const enemyWith = (rule) => ENEMY_IDS.find((id) => ENEMIES[id].rules[0] === rule);
const against = (rule, scene) => played({ ...scene, enemy: enemyWith(rule) });
const withMinions = clearOf(2, { picture: ['LLLLLL.LLLLL', 'LLLLLL.LLLLL', '.#@###@###@#'] });
const TALL = clearOf(2, { picture: ['LLLLLL.LLLLL', 'LLLLLL.LLLLL', ...Array(6).fill(FOOTING)] });

/** For each rule, a double that meets it and the same double when it does not. The I falls in column 6. */
const CASES = {
  softSpot: [clearOf(2, { focus: [6] }), clearOf(2, { focus: [7] })],
  chink: [clearOf(2, { focus: [5, 6] }), clearOf(2, { focus: [7, 8] })],
  guard: [clearOf(2, { focus: [7] }), clearOf(2, { focus: [6] })],
  sides: [clearOf(2, { focus: [6, 7] }), clearOf(2, { focus: [0, 1] })],
  burrow: [clearOf(2, { focus: [2, 2] }), clearOf(2, { focus: [2] })],
  glow: [clearOf(2, { focus: [2] }), clearOf(2, { focus: [3] })],
  gems: [clearOf(2), clearOf(2, { focus: [100] })],
  parry: [clearOf(2, { focus: [1] }), clearOf(2, { focus: [2] })],
  lid: [clearOf(2, { streak: 1 }), clearOf(2)],
  named: ['I', 'O'].map((shape) => clearOf(2, { focus: [SHAPE_IDS.indexOf(shape)] })),
  plates: [clearOf(1, { focus: [0] }), clearOf(1, { focus: [1] })],
  high: [TALL, clearOf(2)],
  low: [clearOf(2), TALL],
  tadpoles: [clearOf(2), withMinions],
  eggs: [clearOf(2), withMinions],
};

it.each(Object.keys(ENEMY_RULES))('meeting the rule %s at least doubles a clear', (rule) => {
  const [met, missed] = CASES[rule].map((scene) => against(rule, scene).lastLock.blow.damage);
  expect(met).toBeGreaterThanOrEqual(missed * 2);
  expect(missed).toBeGreaterThan(0);
});

it('moves a rule on as it is met', () => {
  expect([1, 2].map((lines) => against('plates', clearOf(lines, { focus: [2] })).fight.focus)).toEqual([
    [2],
    [1],
  ]);
  expect(against('burrow', { shape: 'O', focus: [5], keys: 'd' }).fight.focus).toEqual([5, 5]);
  expect(against('gems', { shape: 'O', focus: [17, 100], keys: 'd' }).fight.focus).toEqual([100]);
  expect(CASES.glow.map((scene) => against('glow', scene).fight.incantation.isWarded)).toEqual([true, false]);
});

it.each(['softSpot', 'chink', 'guard', 'sides'])('keeps the columns of %s for four curses', (rule) => {
  const rng = Rng.from('columns', 'test');
  let focus = [];
  const places = range(40).map((casts) => {
    focus = ENEMY_RULES[rule].aim({ rows: [], focus, casts }, rng, []);
    return focus[0];
  });
  expect(chunk(places, 4).filter((four) => new Set(four).size > 1)).toEqual([]);
  expect(new Set(places).size).toBeGreaterThan(1);
});

it('puts the curse off for a clear that meets the rule, and for no other', () => {
  const delays = CASES.chink.map((scene) => against('chink', scene).lastLock.blow.delay);
  expect(delays).toEqual([ticksIn(2 * editions.newest.tuning.stagger.ruleSecondsPerLine), 0]);
});

it('puts no curse in more than half of the decks', () => {
  const decks = Object.values(ENEMIES).flatMap((enemy) => enemy.decks);
  const commonest = CURSE_IDS.filter(
    (curse) => decks.filter((deck) => deck.includes(curse)).length > decks.length / 2,
  );
  expect(commonest).toEqual([]);
});

it.each(['king', 'queen', 'wyrm'])('each phase of the %s changes the board and the rule', (enemy) => {
  expect(new Set(ENEMIES[enemy].rules).size).toBe(3);
  for (const stage of [0, 1]) {
    const [struck, felled] = [10_000, 1].map((health) => played(clearOf(2, { enemy, stage, health })).fight);
    expect(felled.stage).toBe(stage + 1);
    expect(felled.rows).not.toEqual(struck.rows);
  }
});

describe('a biome', () => {
  it.each(BIOME_IDS)('%s has four casters, an elite and a boss, and a lane of the map', (biome) => {
    const ranks = Object.values(ENEMIES).flatMap((enemy) => (enemy.biome === biome ? enemy.rank : []));
    expect(ranks).toEqual(['caster', 'caster', 'caster', 'caster', 'elite', 'boss']);
    const lane = newRun()
      .table.map.slice(1)
      .flatMap((row) => row[BIOME_IDS.indexOf(biome)].enemy ?? []);
    expect(lane.map((id) => ENEMIES[id].biome)).toEqual(Array(6).fill(biome));
  });

  it.each([
    ['golem', ['.....OO.....', '.....OO.....', '.###########']],
    ['eel', ['......OO....', '......OO....']],
    ['owl', ['.....OO.....', '##...OO...##']],
  ])('strikes the fight against the %s as its count runs out', (enemy, picture) => {
    const dropped = (hazardIn) => fightWith({ enemy, shape: 'O', hazardIn, run: { path: [0, 0] } }).play('d');
    expect(dropped(2).picture).toEqual(['.....OO.....', '.....OO.....']);
    expect(dropped(1).picture).toEqual(picture);
    expect(dropped(1).fight.hazardIn).toBe(editions.newest.biomes[ENEMIES[enemy].biome].hazard.pieces);
  });
});
