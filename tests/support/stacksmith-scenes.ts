import { expect } from 'vitest';
import { fightWith } from './stacksmith';

/* Boards on which gear is tried out. */

export const FOOTING = '.LLLLLLLLLLL';
const shaft = (lines, footing = 1) => [...Array(lines).fill('LLLLLL.LLLLL'), ...Array(footing).fill(FOOTING)];
export const clearOf = (lines, more = {}) => ({ picture: shaft(lines), shape: 'I', keys: 'cd', ...more });
export const HOT = clearOf(2, { picture: shaft(2, 7) });
export const SPIN = {
  picture: ['LLLLL.......', 'LLLL...LLLLL', 'LLLLL.LLLLLL'],
  piece: { turn: 3, y: 0 },
  keys: 'ad',
};
export const EMPTY_SPIN = { ...SPIN, picture: SPIN.picture.map((row) => `.${row.slice(1)}`) };
export const BIG = { picture: ['LLLL...LLLLL', FOOTING], shape: 'slab', keys: 'd' };

export function played({ keys, ...scene }, run = {}) {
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

export const strikes = (damage) => ({ damage, pay: damage, delay: 0 });
export const delays = (delay) => ({ damage: 0, pay: 0, delay });

/** Checks that gear acts in one scene, and does nothing in another. */
export function adds(effect, scene, idleScene) {
  return (run) => {
    expect(added(scene, run)).toEqual(effect);
    expect(added(idleScene, run)).toEqual(strikes(0));
  };
}
