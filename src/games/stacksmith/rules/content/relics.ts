import { keysOf } from '../../../../engine/core/arrays';
import type { BuildId } from './builds';
import { tuned } from './effect';
import type { Gear } from './effect';

export interface Relic extends Gear {
  readonly build: BuildId | null;
}

function relic(value: number, card: (value: number) => Relic): Relic {
  return tuned(value, card);
}

export const RELICS = {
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
  plumbLine: relic(6, (seconds) => ({
    name: 'Plumb Line',
    build: 'well',
    text: `Clearing 3 or more lines puts the curse off by ${seconds} s.`,
    delay: ({ lines }) => (lines >= 3 ? seconds : 0),
  })),

  tripHammer: relic(3, (damage) => ({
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
  ratchet: relic(4, (damage) => ({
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
  steamPress: relic(12, (damage) => ({
    name: 'Steam Press',
    build: 'heavy',
    text: `Clearing exactly two lines deals +${damage}.`,
    damage: ({ lines }) => (lines === 2 ? damage : 0),
  })),

  crownFlue: relic(10, (damage) => ({
    name: 'Crown Flue',
    build: 'heat',
    text: `+${damage} a line cleared above the heat line.`,
    damage: ({ hotLines }) => hotLines * damage,
  })),
  salamander: relic(0.5, (seconds) => ({
    name: 'Salamander',
    build: 'heat',
    text: `Each line cleared above the heat line puts the curse off by ${seconds} s.`,
    delay: ({ hotLines }) => hotLines * seconds,
  })),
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
  gimbal: relic(2, (seconds) => ({
    name: 'Gimbal',
    build: 'spin',
    text: `A spin that clears puts the curse off by ${seconds} s.`,
    delay: ({ isSpin, lines }) => (isSpin && lines > 0 ? seconds : 0),
  })),
  skeletonKey: relic(15, (damage) => ({
    name: 'Skeleton Key',
    build: 'spin',
    text: `Every spin deals +${damage}, even if it clears nothing.`,
    damage: ({ isSpin }) => (isSpin ? damage : 0),
  })),

  slagRake: relic(1, (damage) => ({
    name: 'Slag Rake',
    build: null,
    text: `Junk blocks deal +${damage} each.`,
    damage: ({ junk }) => junk * damage,
  })),
  assayScales: relic(1, (damage) => ({
    name: 'Assay Scales',
    build: null,
    text: `+${damage} for each different shape in a clear.`,
    damage: ({ kinds }) => kinds * damage,
  })),
};

export type RelicId = keyof typeof RELICS;
export const RELIC_IDS = keysOf(RELICS);
