import { keysOf } from '../../../../engine/core/arrays';
import { replaceInPlan } from '../layout';
import { library } from './effect';
import type { Described } from './effect';

export interface Boss extends Described {
  /** The first experiment that it may end. */
  readonly from: number;
}

export const BOSSES = library<Boss>()({
  winter: {
    name: 'Deep Winter',
    from: 1,
    text: () => 'All water is frozen: ice in the wells, frost in the vials.',
    plan: (plan) => replaceInPlan(plan, 'water', 'ice'),
    jet(jet) {
      if (jet.material === 'water') jet.material = 'frost';
    },
  },
  draught: {
    name: 'The Draught',
    from: 1,
    power: 22,
    text: () => 'A wind blows everything in the air to the right.',
    jet(jet, { power }) {
      jet.wind += power;
    },
  },
  miser: {
    name: 'The Miser',
    from: 1,
    power: 2,
    text: () => 'Vials hold half as much.',
    jet(jet, { power }) {
      jet.quantity /= power;
    },
  },
  plumb: {
    name: 'The Plumb Line',
    from: 1,
    text: () => 'Vials cannot be tilted.',
    terms(terms) {
      terms.maxTilt = 0;
    },
  },
  glazier: {
    name: 'The Glazier',
    from: 2,
    text: () => 'Dividers and trays are all unbreakable glass.',
    plan(plan) {
      plan.dividers.fill('glass');
      for (const tray of plan.trays) tray.frame = 'glass';
    },
  },
  critic: {
    name: 'The Critic',
    from: 2,
    text: () => 'A reaction already seen this round gives no chips.',
    voids: ({ id }, pour) => pour.moment.earlier.includes(id),
  },
  clamp: {
    name: 'The Clamp',
    from: 2,
    text: () => 'No redraws.',
    terms(terms) {
      terms.redraws = 0;
    },
  },
  censor: {
    name: 'The Censor',
    from: 2,
    text: () => 'Chains give no mult.',
    terms(terms) {
      terms.chainMult = 0;
    },
  },
  hourglass: {
    name: 'The Hourglass',
    from: 3,
    text: () => 'One pour fewer.',
    terms(terms) {
      terms.pours--;
    },
  },
  damp: {
    name: 'The Damp',
    from: 2,
    text: () => 'Flames gutter out before they can spread far.',
    laws({ materials, reactions }) {
      materials.fire.life = 0;
      for (const id of ['burn', 'kindle', 'wildfire', 'smoulder'] as const) reactions[id].odds = 9;
    },
  },
  fog: {
    name: 'The Fog',
    from: 2,
    text: () => 'The preview shows no reactions, and you hold one vial fewer.',
    terms(terms) {
      terms.foresight = 0;
      terms.hand--;
    },
  },
  drought: {
    name: 'The Drought',
    from: 2,
    text: () => 'Every well starts with only its top layer, and half of that.',
    plan({ wells }) {
      for (const layers of wells) {
        layers.splice(0, layers.length - 1);
        for (const layer of layers) layer.depth >>= 1;
      }
    },
  },
  taxman: {
    name: 'The Taxman',
    from: 2,
    power: 2,
    text: (money) => `Every pour costs $${money}.`,
    score: (_, { power }) => ({ money: -power }),
  },
  thief: {
    name: 'The Thief',
    from: 4,
    text: () => 'Your first catalyst does nothing.',
    terms(terms) {
      terms.silenced++;
    },
  },
  purist: {
    name: 'The Purist',
    from: 4,
    text: () => 'Variety gives no mult.',
    terms(terms) {
      terms.varietyMult = 0;
    },
  },
  colossus: {
    name: 'The Colossus',
    from: 5,
    power: 60,
    text: (percent) => `The target is ${percent}% higher, but you get one more pour.`,
    terms(terms, { power }) {
      terms.targetPercent *= 1 + power / 100;
      terms.pours++;
    },
  },
  upheaval: {
    name: 'The Upheaval',
    from: 2,
    text: () => 'Gravity reverses once, as your second pour settles.',
    jet(jet, _, poured) {
      jet.reversesGravity = poured === 1;
    },
  },
  cooper: {
    name: 'The Cooper',
    from: 1,
    text: () => 'Every filled well is sealed under a lid.',
    plan({ wells, apparatus }) {
      apparatus.push(...wells.map(() => 'lid' as const));
    },
  },
  leveller: {
    name: 'The Leveller',
    from: 1,
    text: () => 'Dividers are a third as tall, so everything spills over.',
    plan(plan) {
      plan.dividerHeight = 10;
    },
  },
  treacle: {
    name: 'The Treacle',
    from: 2,
    text: () => 'Liquids do not flow: they heap up like sand.',
    laws({ materials }) {
      for (const physics of Object.values(materials))
        if (physics.motion === 'liquid') physics.motion = 'powder';
    },
  },
  plumber: {
    name: 'The Plumber',
    from: 3,
    text: () => 'Three chutes turn your pours aside.',
    plan({ apparatus }) {
      apparatus.push('chute', 'chute', 'chute');
    },
  },
});

export type BossId = keyof typeof BOSSES;
export const BOSS_IDS = keysOf(BOSSES);
