import { expect, it } from 'vitest';
import { fightWith } from '../../../../../tests/support/stacksmith';

const SHAFT = 'LLLLLL.LLLLL';
const FOOTING = '.LLLLLLLLLLL';
const shaftOf = (lines) => [...Array(lines).fill(SHAFT), FOOTING];
const tallyOf = ({ lastLock }) =>
  Object.fromEntries(lastLock.blow.tally.map(({ label, damage }) => [label, damage]));

it('deals 1 and pays $1 for each cleared block', () => {
  const { fight } = fightWith({ picture: shaftOf(1), shape: 'I' }).play('cd');
  expect(fight).toMatchObject({ health: 10_000 - 12, earned: 12 });
});

it('names each bonus, and pays it too', () => {
  const sandbox = fightWith({ picture: shaftOf(8), shape: 'I', queue: ['I', 'I', 'I'] });
  expect(tallyOf(sandbox.play('cd'))).toEqual({ Blocks: 48, Quad: 40 });
  expect(tallyOf(sandbox.play('cd'))).toEqual({ Blocks: 48, Quad: 40, 'Combo 1': 6, 'Back-to-back': 16 });
  expect(sandbox.fight.earned).toBe(10_000 - sandbox.fight.health);
});

it('ends a combo on a miss, and back-to-back on a small clear', () => {
  expect(fightWith({ streak: 3, isBackToBack: true }).play('d').fight).toMatchObject({
    streak: 0,
    isBackToBack: true,
  });
  expect(
    fightWith({ picture: shaftOf(1), shape: 'I', isBackToBack: true }).play('cd').fight.isBackToBack,
  ).toBe(false);
});

it('rewards a spin and a perfect clear', () => {
  const picture = ['LLLLL.......', 'LLLL...LLLLL', 'LLLLL.LLLLLL'];
  expect(tallyOf(fightWith({ picture, piece: { turn: 3, y: 0 } }).play('ad'))).toEqual({
    Blocks: 24,
    Double: 6,
    Spin: 52,
  });
  expect(tallyOf(fightWith({ picture: ['LLLL....LLLL'], shape: 'I' }).play('d'))).toEqual({
    Blocks: 12,
    'Perfect clear': 120,
  });
});

it('puts the curse off for a big clear, but not for ever', () => {
  const landsAt = (curse) =>
    fightWith({ picture: shaftOf(4), shape: 'I', curse }).play('cd').fight.incantation.landsAt;
  expect(landsAt({ landsAt: 600 })).toBe(600 + 360);
  expect(landsAt({ landsAt: 2300 })).toBe(2400);
});
