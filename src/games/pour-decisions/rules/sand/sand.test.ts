import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cellsOf,
  countIn,
  experiment,
  holding,
  roundWith,
} from '../../../../../tests/support/pour-decisions';
import { BEAKER_IDS, BEAKERS } from '../content/beakers';
import { CATALYST_IDS } from '../content/catalysts';
import { EXPERIMENTS } from '../content/experiments';
import { FITTING_IDS } from '../content/fittings';
import { MATERIAL_IDS, SUBSTANCES } from '../content/materials';
import { REACTION_IDS, REACTIONS } from '../content/reactions';
import { plainVial } from '../content/vials';
import { editions } from '../editions';
import { mouthOf } from '../layout';
import { activeEffectsOf } from '../scoring/active-effects';
import { FullScanPour } from './full-scan';
import { isPackedGrid, packGrid, unpackGrid } from './grid';
import { plainJet } from './jet';
import { MAX_TICKS, Pour } from './pour';
import { World } from './world';

const POURABLE = EXPERIMENTS.flatMap(({ vials }) => vials);

const rounds = fc
  .record({
    seed: fc.string({ minLength: 1 }),
    beaker: fc.constantFrom(...BEAKER_IDS),
    round: fc.integer({ min: 1, max: 24 }),
    catalysts: fc.uniqueArray(fc.constantFrom(...CATALYST_IDS), { maxLength: 5 }),
    fittings: fc.uniqueArray(fc.constantFrom(...FITTING_IDS), { maxLength: 3 }),
  })
  .map(
    ({ seed, beaker, round, catalysts, fittings }) =>
      roundWith({ round, fittings, ...holding(...catalysts) }, { beaker }, seed).table,
  );

const shots = fc.record({
  material: fc.constantFrom(...POURABLE),
  across: fc.integer({ min: 0, max: 100 }),
  tilt: fc.integer({ min: -6, max: 6 }),
});

function pourOf(Kind, table, grid, { material, across, tilt }) {
  const kit = activeEffectsOf(table);
  const [left, right] = mouthOf(BEAKERS[table.setup.beaker]);
  const aim = { x: left + Math.round(((right - left) * across) / 100), tilt };
  return new Kind(
    World.from(grid, kit.chemistry, table.bench.key),
    kit.jetOf(plainVial(editions.newest, material), 0),
    aim,
  );
}

describe('any pours into any beaker', () => {
  const pours = fc.array(shots, { minLength: 1, maxLength: 3 });

  it('leave the same cells and log as a scan of every cell', () => {
    const property = fc.property(rounds, pours, (table, list) => {
      let { grid } = table.bench;
      for (const shot of list) {
        const tracked = pourOf(Pour, table, grid, shot).finish();
        const plain = pourOf(FullScanPour, table, grid, shot).finish();
        grid = packGrid(tracked.world.cells);
        expect(plain.world.tick).toBe(MAX_TICKS);
        expect(grid).toBe(packGrid(plain.world.cells));
        expect(tracked.log.entries()).toEqual(plain.log.entries());
      }
    });
    fc.assert(property, { numRuns: 12 });
  });

  it('give the same grid twice, however the ticks are stepped', () => {
    const property = fc.property(rounds, shots, fc.nat(100), (table, shot, pause) => {
      const [first, second] = [0, 1].map(() => pourOf(Pour, table, table.bench.grid, shot));
      for (let tick = 0; tick < pause && !second.isOver; tick++) second.step();
      expect(first.finish().world.cells).toEqual(second.finish().world.cells);
    });
    fc.assert(property, { numRuns: 20 });
  });

  it('neither make nor lose a cell of any material that took part in no reaction', () => {
    const property = fc.property(rounds, shots, (table, shot) => {
      const kit = activeEffectsOf(table);
      const { laws } = kit.chemistry;
      const jet = kit.jetOf(plainVial(editions.newest, shot.material), 0);
      const pour = pourOf(Pour, table, table.bench.grid, shot).finish();
      const changed = pour.log.touched().flatMap((id) => {
        const { actors, targets, makes, leaves, dregs, force } = laws.reactions[id];
        return [...targets, makes, dregs, ...(leaves ? [leaves, ...actors] : []), force > 0 && laws.sparks];
      });
      // Gases fade, some into a residue, and a jet with traces in it is not all of one material.
      const exempt = [
        'fire',
        'steam',
        ...Object.values(laws.residues),
        ...(jet.traces.length > 0 ? [jet.material, ...jet.traces] : []),
      ];
      const [before, now] = [table.bench.grid, packGrid(pour.world.cells)].map(cellsOf);
      const count = (cells, material) => cells.filter((cell) => cell.material === material).length;
      for (const material of ['wall', ...SUBSTANCES].filter(
        (id) => !changed.includes(id) && !exempt.includes(id),
      )) {
        const poured = material === jet.material ? jet.quantity : 0;
        expect([material, count(now, material)]).toEqual([material, count(before, material) + poured]);
      }
    });
    fc.assert(property, { numRuns: 80 });
  });

  it('find the beaker at rest, with nothing reacting before they land', () => {
    const property = fc.property(rounds, (table) => {
      const world = World.from(table.bench.grid, activeEffectsOf(table).chemistry, 1);
      const pour = new Pour(world, plainJet('sand', 0), { x: 40, tilt: 0 }).finish();
      expect(pour.log.entries()).toEqual([]);
    });
    fc.assert(property, { numRuns: 150 });
  });
});

describe('matter', () => {
  const top = (cells) => Math.min(...cells.map(({ y }) => y));
  const surfaceAt = (pour, material, x) => top(pour.where(material).filter((cell) => cell.x === x));

  it('heaps as a powder', () => {
    const pour = experiment('sand', []);
    expect(surfaceAt(pour, 'sand', 33) - surfaceAt(pour, 'sand', 40)).toBeGreaterThan(2);
  });

  it('levels as a liquid, and comes to rest', () => {
    const pour = experiment('water', [], { aim: { x: 35 } });
    expect(Math.abs(surfaceAt(pour, 'water', 33) - surfaceAt(pour, 'water', 46))).toBeLessThanOrEqual(1);
    expect(pour.outcome.ticks).toBeLessThan(100);
  });

  it('layers by density', () => {
    const pour = experiment('water', 'oil');
    expect(Math.max(...pour.where('oil').map(({ y }) => y))).toBeLessThanOrEqual(top(pour.where('water')));
  });

  it('rises as a gas, and fades', () => {
    const { table } = roundWith();
    const pour = new Pour(
      World.from(experiment('sand', []).before, activeEffectsOf(table).chemistry, 1),
      plainJet('steam', 6),
      { x: 40, tilt: 0 },
    );
    const heights = [];
    while (!pour.isOver) {
      pour.step();
      heights.push(top(cellsOf(packGrid(pour.world.cells)).filter(({ material }) => material === 'steam')));
    }
    const seen = heights.filter(Number.isFinite);
    expect(Math.min(...seen)).toBeLessThan(seen[0] - 8);
    expect(heights.at(-1)).toBe(Infinity);
  });

  it('lands further along and in a wider fan from a tilted vial', () => {
    const columns = experiment('sand', [], { aim: { x: 5, tilt: 6 } })
      .where('sand')
      .map(({ x }) => x);
    expect(Math.min(...columns)).toBeGreaterThan(16);
    expect(Math.min(...columns)).toBeLessThan(31);
    expect(Math.max(...columns)).toBeGreaterThan(32);
  });

  it('is thrown by an explosion', () => {
    expect(experiment('fire', 'gunpowder').outcome.thrown).toBeGreaterThan(10);
  });

  it('chains through a divider that burns', () => {
    const pour = experiment('fire', 'oil', { divider: 'wood', beside: 'gunpowder' });
    expect(pour.outcome.reactions.map(({ id, parent, depth }) => [id, parent, depth])).toEqual([
      ['burn', null, 1],
      ['kindle', 'burn', 2],
      ['blast', 'kindle', 3],
    ]);
  });
});

/** For each reaction: what is poured, onto what, and what it should leave more of. */
const TRIALS = {
  burn: ['fire', 'oil'],
  kindle: ['fire', 'wood'],
  wildfire: ['fire', 'vine', 'ash'],
  smoulder: ['fire', 'tar', 'ash'],
  blast: ['fire', 'gunpowder'],
  flash: ['fire', 'fumes'],
  shatter: ['fire', ['stone', 'gunpowder'], 'sand'],
  mill: ['salt', 'oil', 'gunpowder'],
  boil: ['fire', 'water'],
  melt: ['fire', 'ice', 'water'],
  quench: ['water', 'lava', 'stone'],
  freeze: ['frost', 'water', 'ice'],
  dew: [{ ...plainVial(editions.newest, 'steam'), quantity: 1000 }, 'frost'],
  thaw: ['salt', 'ice', 'brine'],
  etch: ['acid', 'stone', 'fumes'],
  wither: ['acid', 'wood'],
  fizz: ['acid', 'iron', 'fumes'],
  rust: ['water', 'iron', 'rust'],
  neutralise: ['acid', 'mud', 'brine'],
  sprout: ['seed', 'mud', 'vine'],
  drink: ['water', 'vine', 'vine'],
  bloom: ['seed', 'vine', 'blossom'],
  crystallise: ['frost', 'brine', 'crystal'],
  mud: ['water', 'sand', 'mud'],
  tar: ['oil', 'sand', 'tar'],
  bake: ['fire', 'mud', 'stone'],
  vitrify: ['lava', 'sand', 'crystal'],
  dissolve: ['salt', 'water', 'brine'],
  transmute: ['quicksilver', 'iron', 'gold'],
  pan: ['quicksilver', 'sand', 'gold'],
  regia: ['acid', 'gold', 'quicksilver'],
  thermite: ['fire', 'rust', 'lava'],
};

describe('reactions', () => {
  it.each(REACTION_IDS)('%s scores, uses up its target and leaves its product', (id) => {
    const [vial, layers, product] = TRIALS[id];
    const poured = vial.material ?? vial;
    const pour = experiment(vial, layers);
    const total = (material) => countIn(pour.before, material) + (material === poured ? 200 : 0);

    const target = [poured, layers].flat().find((material) => REACTIONS[id].targets.includes(material));
    expect(pour.tally.steps.find(({ source }) => source.id === id).amount).toBeGreaterThan(0);
    expect(pour.left(target)).toBeLessThan(total(target));
    expect(product ? pour.left(product) - total(product) : pour.cells(id)).toBeGreaterThan(5);
  });

  it('never claim the same pair of materials twice', () => {
    const pairs = REACTION_IDS.flatMap((id) =>
      REACTIONS[id].actors.flatMap((actor) => REACTIONS[id].targets.map((target) => [actor, target].join())),
    );
    expect(new Set(pairs).size).toBe(pairs.length);
  });
});

describe('a packed grid', () => {
  const { grid } = roundWith().table.bench;

  it('unpacks and packs to the same text', () => {
    expect(packGrid(unpackGrid(grid))).toBe(grid);
    expect(isPackedGrid(grid, MATERIAL_IDS.length)).toBe(true);
  });

  it.each([`${grid}a1`, grid.slice(0, -3), 'F5120', 'a5120 ', ''])('is refused when damaged (%#)', (text) => {
    expect(isPackedGrid(text, MATERIAL_IDS.length)).toBe(false);
  });
});
