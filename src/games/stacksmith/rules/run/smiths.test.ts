import { describe, expect, it } from 'vitest';
import { advanceTo, fightWith, newRun, topOut } from '../../../../../tests/support/stacksmith';
import { clearOf } from '../../../../../tests/support/stacksmith-scenes';
import { BARGAIN_IDS } from '../content/bargains';
import { TIERS } from '../content/tiers';
import { abilityOf, furyOf, hazardOf, healthOf, incantationTicks, purseOf } from '../fight/pressure';
import { enterBargain } from './bargain';
import { repairPrice } from './forge';

const shapesOf = ({ table }) => table.run.cards.map(({ shape }) => shape);

describe('an ability', () => {
  const picture = ['LLL.........', 'L.LLLLLLLLLL', 'LLLLLLLLLL.L', 'LLLLLLL.LLLL'];
  const using = (smith, charged) => fightWith({ setup: { smith }, picture, charged }).play('b');

  it('is charged by lines, and does nothing before that', () => {
    const { keys, ...scene } = clearOf(3);
    expect(fightWith(scene).play(keys).fight.charged).toBe(3);
    expect(using('mason', 3).picture).toEqual(picture);
  });

  it.each([
    ['tinker', ['LLL.........']],
    ['mason', ['L.L.........', 'LLLLLLL.LL.L']],
    ['stoker', ['LLL.........']],
  ])('of the %s reshapes the stack, and wounds', (smith, after) => {
    const sandbox = using(smith, 99);
    expect(sandbox.picture).toEqual(after);
    expect(sandbox.fight.health).toBeLessThan(10_000);
    expect(sandbox.fight.charged).toBe(99 - abilityOf(sandbox.table, 0).lines);
  });

  it.each(['tinker', 'mason', 'stoker'])(
    'of the %s keeps its charge when it would change nothing',
    (smith) => {
      expect(fightWith({ setup: { smith }, charged: 99 }).play('b').fight.charged).toBe(99);
    },
  );

  it('of the founder recasts the piece, and multiplies one clear', () => {
    const sandbox = fightWith({ picture: Array(6).fill('LLLLLL.LLLLL'), charged: 99 }).play('bcd');
    expect(sandbox.lastLock.blow.damage).toBe((88 * abilityOf(sandbox.table, 0).percent) / 100);
    expect(sandbox.fight.boost).toBeUndefined();
  });
});

describe('a relay', () => {
  it('mixes its smiths’ bags, and gives each seat its own ability', () => {
    const relay = newRun({ players: 2, smith: 'tinker', partner: 'mason' });
    expect(shapesOf(relay)).toEqual(expect.arrayContaining(['elbow', 'slab']));
    expect([0, 1].map((seat) => abilityOf(relay.table, seat).name)).toEqual(['Solder', 'Tamp']);
  });

  it('online, lets each choose until the first piece falls', () => {
    const relay = newRun({ online: true }).play({ type: 'ready', isReady: true }, 0);
    relay.play({ type: 'smith', smith: 'stoker' }, 1);
    expect([relay.table.run.smiths, relay.table.ready]).toEqual([
      ['founder', 'stoker'],
      [true, false],
    ]);
    expect(shapesOf(relay)).toContain('quicksilver');
    relay.play({ type: 'ready', isReady: true }, 1).play('5');
    expect(relay.refusalOf({ type: 'smith', smith: 'mason' })).toMatch(/before the first piece/);
  });

  it('knows a partner who has left from one who was left behind', () => {
    expect(newRun({ online: true }).play({ type: 'leave' }, 1).table.crew).toMatchObject({
      alone: 0,
      isForGood: true,
    });
  });
});

/** For each tier, a figure that its rule raises. */
const MEASURES = [
  ({ table }) => healthOf(table, 'imp', 3),
  ({ table }) => -hazardOf(table, 'eel', 1).pieces,
  ({ table }) => repairPrice(table),
  ({ table }) => table.run.scars,
  ({ table }) => abilityOf(table, 0).lines,
  ({ table, fight }) => purseOf(table, fight).scars,
  ({ table }) => -incantationTicks(table, 'rubble', 0),
  ({ table }) => table.run.cards.length,
  ({ table, fight }) => furyOf(table, fight),
  (sandbox) => Number(topOut(sandbox).table.phase.kind === 'over'),
];

it.each(TIERS.map((_, index) => index + 1))(
  'tier %i adds its rule, which the last tier still has',
  (tier) => {
    const [before, at, last] = [tier - 1, tier, TIERS.length].map((each) =>
      MEASURES[tier - 1](newRun({ tier: each })),
    );
    expect(at).toBeGreaterThan(before);
    expect(last).toBe(at);
  },
);

describe('a bargain', () => {
  function offered(id, run) {
    const sandbox = advanceTo(newRun(), 'map');
    sandbox.set({ run: { ...sandbox.table.run, money: 1000, scars: 1, relics: ['flywheel'], ...run } });
    sandbox.state = enterBargain(sandbox.state, id);
    return sandbox.set({ phase: { ...sandbox.table.phase, shape: 'slab' } });
  }

  /** Of seven plain shapes, $1,000, a scar and a Flywheel: what each leaves changed. */
  const TRADES = {
    bloodPrice: { scars: 4, relics: 2 },
    pawnbroker: { money: 4000, relics: 0, hasFlywheel: false },
    swapMeet: { relics: 2, hasFlywheel: false },
    tomb: { money: 0, relics: 2 },
    gambler: { money: 2000, hasSecondChance: false },
    scrapDealer: { bag: 'T2 S2 Z2 J2 L2 clinker1' },
    wholesaler: { bag: 'O2 T2 S2 Z2 J2 L2 slab4keen' },
    alchemist: { money: 500, bag: 'I2molten O2 T2 S2 Z2 J2 L2' },
    grinder: { bag: 'I2keen O2keen T2keen S2keen Z2keen J2keen L2keen clinker4' },
    surgeon: { scars: 0, upgrades: 1, bag: 'I2 O2 T2 S4 Z4 J2 L2' },
    leveller: { relics: 2 },
    outfitter: { scars: 5, upgrades: 3 },
  };

  const holdingsOf = ({ table: { run, checkpoint } }) => ({
    money: run.money,
    scars: run.scars,
    relics: run.relics.length,
    upgrades: run.upgrades.length,
    hasFlywheel: run.relics.includes('flywheel'),
    hasSecondChance: checkpoint !== null,
    bag: run.cards.map(({ shape, halves, augment }) => `${shape}${halves}${augment ?? ''}`).join(' '),
  });

  it.each(BARGAIN_IDS)('with the %s makes its trade and no other, or can be passed', (id) => {
    const before = holdingsOf(offered(id));
    const struck = holdingsOf(offered(id).play({ type: 'take', offer: 0 }));
    expect(holdingsOf(offered(id).play({ type: 'skip' }))).toEqual(before);
    expect(struck).not.toEqual(before);
    expect(struck).toEqual({ ...before, ...TRADES[id] });
  });

  it('is refused to a smith who cannot pay', () => {
    expect(offered('pawnbroker', { relics: [] }).refusalOf({ type: 'take', offer: 0 })).toMatch(/no relic/);
    expect(offered('outfitter', { scars: 6 }).refusalOf({ type: 'take', offer: 0 })).toMatch(/scars/);
  });
});
