import { keysOf } from '../../../../engine/core/arrays';
import { compacted, JUNK } from '../well/board';
import { relic, type Relic } from './relic';
import { BOSS_RELICS, RULE_RELICS } from './rule-relics';

/** The first seventeen. Their order is the first edition's pool. */
const FIRST_RELICS = {
  deepMould: relic(35, (damage) => ({
    name: 'Deep Mould',
    build: 'well',
    text: `+${damage} a line when you clear 3 or more.`,
    damage: ({ lines }) => (lines >= 3 ? lines * damage : 0),
  })),
  twinBellows: relic(70, (damage) => ({
    name: 'Twin Bellows',
    build: 'well',
    text: `Back-to-back clears deal +${damage}.`,
    damage: ({ isBackToBack }) => (isBackToBack ? damage : 0),
  })),
  plumbLine: relic(4, (most) => ({
    name: 'Plumb Line',
    build: 'well',
    text: `Clearing ${most} or more lines wards off the coming curse.`,
    wards: ({ lines }) => lines >= most,
  })),

  tripHammer: relic(8, (damage) => ({
    name: 'Trip Hammer',
    build: 'chain',
    text: `+${damage} for each step of a combo.`,
    damage: ({ combo }) => combo * damage,
  })),
  flywheel: relic(1, (pieces) => ({
    name: 'Flywheel',
    build: 'chain',
    text: `A combo lives through ${pieces} piece that clears nothing.`,
    traits: { comboGrace: pieces },
  })),
  ratchet: relic(12, (damage) => ({
    name: 'Ratchet',
    build: 'chain',
    text: `Clearing exactly one line deals +${damage}.`,
    damage: ({ lines }) => (lines === 1 ? damage : 0),
  })),

  counterweight: relic(3, (damage) => ({
    name: 'Counterweight',
    build: 'heavy',
    text: `Shapes of 5 or more blocks deal ${damage} just by landing.`,
    damage: ({ size }) => (size >= 5 ? damage : 0),
  })),
  grindstone: relic(7, (damage) => ({
    name: 'Grindstone',
    build: 'heavy',
    text: `+${damage} a line cleared by a shape of 5 or more blocks.`,
    damage: ({ size, lines }) => (size >= 5 ? lines * damage : 0),
  })),
  steamPress: relic(2, (worth) => ({
    name: 'Steam Press',
    build: 'heavy',
    text: 'When a shape of 5 or more blocks clears 2 or more lines, the columns under it are pressed into their holes.',
    sweeps: ({ rows, lock }) =>
      lock.size >= 5 && lock.lines >= 2
        ? {
            rows: compacted(
              rows,
              lock.cells.map(([x]) => x),
            ),
            worth,
          }
        : null,
  })),

  crownFlue: relic(10, (damage) => ({
    name: 'Crown Flue',
    build: 'heat',
    text: `+${damage} a line cleared above the heat line.`,
    damage: ({ hotLines }) => hotLines * damage,
  })),
  salamander: {
    name: 'Salamander',
    build: 'heat',
    text: 'Pieces that land above the heat line melt, and leave no hole.',
    melts: (_shape, isHot) => isHot,
  } satisfies Relic,
  safetyValve: relic(8, (rows) => ({
    name: 'Safety Valve',
    build: 'heat',
    text: `Once a fight, topping out vents the bottom ${rows} rows instead.`,
    traits: { ventRows: rows },
  })),

  lodestone: relic(20, (damage) => ({
    name: 'Lodestone',
    build: 'spin',
    text: `+${damage} a line cleared with a spin.`,
    damage: ({ isSpin, lines }) => (isSpin ? lines * damage : 0),
  })),
  gimbal: {
    name: 'Gimbal',
    build: 'spin',
    text: 'Sliding a piece under a block counts as a spin.',
    traits: { tucksSpin: 1 },
  } satisfies Relic,
  skeletonKey: relic(15, (damage) => ({
    name: 'Skeleton Key',
    build: 'spin',
    text: `Every spin deals +${damage}, even if it clears nothing.`,
    damage: ({ isSpin }) => (isSpin ? damage : 0),
  })),

  slagRake: relic(1, (step) => ({
    name: 'Slag Rake',
    build: 'chain',
    text: `From step ${step} of a combo, each clear also rakes out the lowest row of junk.`,
    sweeps({ rows, lock }) {
      const lowest = rows.findIndex((row) => row.includes(JUNK));
      return lock.combo >= step && lowest >= 0 ? { rows: rows.toSpliced(lowest, 1), worth: 1 } : null;
    },
  })),
  assayScales: relic(1, (damage) => ({
    name: 'Assay Scales',
    build: null,
    text: `+${damage} for each different shape in a clear.`,
    damage: ({ kinds }) => kinds * damage,
  })),
};

export const RELICS = { ...FIRST_RELICS, ...RULE_RELICS, ...BOSS_RELICS };

export type RelicId = keyof typeof RELICS;
export const RELIC_IDS = keysOf(RELICS);
