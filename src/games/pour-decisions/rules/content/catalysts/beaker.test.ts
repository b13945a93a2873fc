import { describe, expect, it } from 'vitest';
import { countIn, experiment, holding, roundWith } from '../../../../../../tests/support/pour-decisions';
import { CATALYST_IDS, CATALYSTS } from '.';

const cells = (id) => (pour) => pour.cells(id);
const left = (material) => (pour) => pour.left(material);
const thrown = (pour) => pour.outcome.thrown;
const chips = (id) => (pour) => pour.tally.steps.find(({ source }) => source.id === id)?.amount ?? 0;
const outsideWell = (material) => (pour) => pour.where(material).filter(({ x }) => x < 31 || x > 48).length;

/** For each catalyst: what is poured, onto what, and something that it should clearly raise. */
const CASES = {
  flint: ['sand', 'oil', cells('burn')],
  greekFire: ['fire', 'mud', cells('burn')],
  bellows: ['fire', 'oil', chips('burn')],
  chimneySweep: ['fire', [], left('ash')],
  dragonsBreath: ['fire', [], left('lava')],
  nitro: ['fire', 'oil', thrown],
  blastingCap: ['water', 'gunpowder', cells('blast')],
  sledgehammer: ['fire', ['wood', 'gunpowder'], cells('shatter')],
  skyrocket: ['fire', 'gunpowder', outsideWell('gunpowder')],
  flourMill: ['fire', 'sand', cells('blast')],
  seedBomb: ['fire', 'gunpowder', (pour) => pour.left('seed') + pour.left('ash')],
  coldSnap: ['frost', 'oil', left('ice')],
  condenser: ['fire', 'water', left('water')],
  hotSpring: ['water', 'ice', cells('melt')],
  frostWedge: ['frost', 'water', thrown],
  absoluteZero: ['frost', 'quicksilver', left('ice')],
  sourRain: ['water', 'stone', cells('etch')],
  alkahest: ['acid', 'ice', cells('etch')],
  voltaicPile: ['acid', 'stone', cells('flash')],
  dryRot: ['salt', 'wood', cells('wither')],
  desertRose: ['seed', 'sand', left('vine')],
  phoenixFeather: ['fire', 'oil', cells('wildfire')],
  beanstalk: ['seed', 'mud', chips('bloom')],
  compost: ['water', 'sand', cells('sprout')],
  seedDrill: ['seed', [], outsideWell('seed')],
  geode: ['seed', 'oil', left('crystal')],
  kiln: ['fire', 'sand', left('crystal')],
  silt: ['water', ['sand', 'sand'], cells('mud')],
  ballast: ['oil', ['mud', 'water'], left('tar')],
  foolsGold: ['oil', 'iron', left('gold')],
  goldPan: ['water', 'sand', left('gold')],
  midas: ['fire', 'mud', left('gold')],
  philosophersStone: ['fire', 'oil', left('gold')],
  sprinkler: ['sand', [], outsideWell('sand')],
  lookingGlass: ['sand', [], (pour) => pour.where('sand').filter(({ x }) => x > 64).length, { x: 7 }],
};

/** For each catalyst, the material of which it should put more into the beaker. */
const STOCKS = {
  oilcan: 'oil',
  powderMonkey: 'gunpowder',
  iceHouse: 'ice',
  scrapHeap: 'iron',
  bedrock: 'stone',
};

const changers = CATALYST_IDS.filter((id) => 'laws' in CATALYSTS[id] || 'jet' in CATALYSTS[id]);

describe('a catalyst that changes the beaker', () => {
  it('is one of at least 25', () => {
    expect(changers.length).toBeGreaterThanOrEqual(25);
  });

  it.each(changers)('%s changes what a pour does', (id) => {
    const [vial, layers, measure, aim] = CASES[id];
    const without = measure(experiment(vial, layers, { aim }));
    expect(measure(experiment(vial, layers, { aim, run: holding(id) }))).toBeGreaterThan(without * 1.2 + 2);
  });

  it.each(CATALYST_IDS.filter((id) => 'plan' in CATALYSTS[id]))('%s changes how it is laid out', (id) => {
    const stock = (run) =>
      ['a', 'b', 'c'].reduce(
        (total, seed) => total + countIn(roundWith(run, {}, seed).table.bench.grid, STOCKS[id]),
        0,
      );
    expect(stock(holding(id))).toBeGreaterThan(stock({}) + 40);
  });
});
