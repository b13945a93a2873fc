import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fightWith } from '../../../../../tests/support/stacksmith';
import { Rng } from '../../../../engine/core/rng';
import { marksOf } from '../../scene/marks';
import { editions } from '../editions';
import { comingHarm, hexesOn } from '../fight/curse-effects';
import { isFull } from '../well/board';
import { CURSE_IDS, CURSES } from './curses';
import { ENEMIES } from './enemies';

const STACK = ['SS..........', 'JJJ.LL......', 'OOO.TTTTTTTT'];

function cursed(curse, columns = [], options = {}) {
  return fightWith({ picture: STACK, curse: { curse, columns, power: 1, landsAt: 1 }, ...options }).play('1');
}

const CHECKS = {
  slagTide: () => expect(cursed('slagTide', [2]).picture).toEqual([...STACK, '##.#########', '##.#########']),
  rubble: () => expect(cursed('rubble', [0, 5]).picture).toEqual([...STACK, '#####.######', '.###########']),
  cinderRain: () =>
    expect(cursed('cinderRain', [0, 2, 9]).picture).toEqual([
      '#...........',
      'SS#.........',
      'JJJ.LL...#..',
      STACK[2],
    ]),
  spike: () =>
    expect(cursed('spike', [11]).picture).toEqual(['...........#', 'SS.........#', 'JJJ.LL.....#', STACK[2]]),
  lid: () => expect(cursed('lid', [3, 4, 5, 6]).picture).toEqual(['SS.####.....', ...STACK.slice(1)]),
  cork() {
    const columns = CURSES.cork.aim(1, Rng.from('a', 'b'), STACK.toReversed());
    expect(cursed('cork', columns).picture).toEqual([STACK[0], 'JJJ#LL......', STACK[2]]);
  },
  rust: () => expect(cursed('rust', [0, 4]).picture).toEqual([STACK[0], '.JJ.LL......', 'OOO..TTTTTTT']),
  shear: () => expect(cursed('shear', [0]).picture).toEqual(['S..........S', 'JJ.LL......J', STACK[2]]),
  mirror: () => expect(cursed('mirror').picture).toEqual(['..........SS', '......LL.JJJ', 'TTTTTTTT.OOO']),
  counterfeit: () =>
    expect(cursed('counterfeit', [], { queue: ['I', 'O', 'S'] }).fight.queue).toEqual([
      'I',
      'clinker',
      'O',
      'S',
    ]),
  leadFoot() {
    expect(cursed('smoke').play('60').fight.piece.y).toBe(19);
    expect(cursed('leadFoot').play('60').fight.piece.y).toBe(12);
  },
  smoke() {
    const sandbox = cursed('smoke').play('479');
    expect(hexesOn(editions.newest, sandbox.fight)).toEqual([{ hidesQueue: true }]);
    expect(hexesOn(editions.newest, sandbox.play('1').fight)).toEqual([]);
  },
  flood: () => expect(cursed('flood', [2]).picture).toEqual([...STACK, '##..########', '##..########']),
  landslide() {
    const columns = CURSES.landslide.aim(3, Rng.from('a', 'b'), []);
    expect(columns.map((x) => (x - columns[0] + 12) % 12)).toEqual([0, 1, 2]);
    expect(cursed('landslide', [4, 5]).picture).toEqual([...STACK, '#####.######', '####.#######']);
  },
  brood: () => expect(cursed('brood', [0, 5]).picture).toEqual([...STACK, '#####.######', '.####@######']),
  eggs: () => expect(cursed('eggs', [2, 9]).picture).toEqual(['SS@.........', 'JJJ.LL...@..', STACK[2]]),
  ironSkin() {
    const quad = { setup: { tutorial: true }, picture: Array(5).fill('LLLLLL.LLLLL'), shape: 'I' };
    expect(cursed('smoke', [], quad).play('cd').lastLock.blow.damage).toBe(88);
    expect(cursed('ironSkin', [], quad).play('cd').lastLock.blow.damage).toBe(48);
  },
};

it.each(CURSE_IDS)('%s does what it says', (id) => {
  expect(Object.values(ENEMIES).flatMap(({ decks }) => decks.flat())).toContain(id);
  CHECKS[id]();
});

it('lands on the tick that it counted down to, where it was marked, and lifts the piece', () => {
  const sandbox = fightWith({ piece: { y: -1 }, curse: { curse: 'slagTide', columns: [0], landsAt: 20 } });
  const marks = marksOf(comingHarm(editions.newest, sandbox.fight), 0, 22).filter(
    ({ tile }) => tile !== 'crest',
  );
  expect(sandbox.play('19').fight.rows).toEqual([]);
  const { rows, piece } = sandbox.play('1').fight;
  expect(marks.map(({ x, y }) => rows[y][x]).join('')).toBe('.#.#');
  expect(piece.y).toBe(1);
});

it('never completes a line, on any stack', () => {
  const row = fc.stringMatching(/^[L.]{12}$/).filter((text) => text.includes('.') && text.includes('L'));
  const nearlyFull = fc.nat(11).map((gap) => `${'L'.repeat(gap)}.${'L'.repeat(11 - gap)}`);
  const stack = fc.array(fc.oneof(row, nearlyFull), { maxLength: 6 });
  fc.assert(
    fc.property(
      stack,
      fc.constantFrom(...CURSE_IDS),
      fc.integer({ min: 1, max: 8 }),
      fc.string(),
      (picture, curse, power, seed) => {
        const columns = CURSES[curse].aim?.(power, Rng.from(seed, 'aim'), picture.toReversed()) ?? [];
        const { fight } = fightWith({ picture, curse: { curse, power, columns, landsAt: 1 } }).play('1');
        expect(fight.rows.filter(isFull)).toEqual([]);
      },
    ),
    { numRuns: 500 },
  );
});

it('casts the whole disclosed deck before any of it again, and faster as the fight drags on', () => {
  const sandbox = fightWith({ deck: [], curse: { landsAt: 1 } });
  const cast = Array.from({ length: 16 }, () => {
    const { incantation } = sandbox.fight;
    sandbox.set({ phase: { ...sandbox.fight, rows: [], tick: incantation.landsAt - 1 } });
    return sandbox.play('1').fight.incantation;
  });
  expect(new Set(cast.slice(0, 4).map(({ curse }) => curse))).toEqual(new Set(ENEMIES.imp.decks[0]));
  const [first, ...later] = cast.filter(({ curse }) => curse === 'slagTide');
  expect(later.at(-1).landsAt - later.at(-1).startedAt).toBeLessThan(first.landsAt - first.startedAt);
  expect(later.at(-1).power).toBeGreaterThan(first.power);
});
