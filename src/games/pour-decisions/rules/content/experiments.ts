import { itemAt } from '../../../../engine/core/arrays';
import type { Edition } from '../editions/edition';
import type { MaterialId } from './materials';

/** What arrives with an experiment, and stays for the rest of the run. */
export interface Experiment {
  readonly name: string;
  readonly news: string;
  readonly deposits: readonly MaterialId[];
  readonly dividers: readonly MaterialId[];
  readonly vials: readonly MaterialId[];
  readonly trays: number;
}

const NOTHING = { deposits: [], dividers: [], vials: [], trays: 0 };

export const EXPERIMENTS: readonly Experiment[] = [
  {
    name: 'First Principles',
    news: 'Sand, water, oil and fire.',
    deposits: ['sand', 'water', 'oil', 'gunpowder', 'mud', 'ice'],
    dividers: ['glass', 'glass', 'wood', 'wood', 'ice'],
    vials: ['sand', 'water', 'oil', 'fire', 'gunpowder', 'frost', 'seed', 'acid'],
    trays: 1,
  },
  {
    ...NOTHING,
    name: 'Root and Rock',
    news: 'Vines and stone appear in the beaker.',
    deposits: ['vine', 'stone'],
    dividers: ['stone'],
  },
  { ...NOTHING, name: 'The Furnace', news: 'Lava arrives.', deposits: ['lava'], vials: ['lava'] },
  {
    ...NOTHING,
    name: 'The Salt Road',
    news: 'Salt and brine arrive.',
    deposits: ['salt', 'brine'],
    vials: ['salt', 'brine'],
  },
  {
    ...NOTHING,
    name: 'Base Metals',
    news: 'Iron, rust and a second tray.',
    deposits: ['iron', 'rust'],
    vials: ['iron'],
    trays: 1,
  },
  {
    ...NOTHING,
    name: 'Quick and Slow',
    news: 'Quicksilver and tar arrive.',
    deposits: ['quicksilver', 'tar'],
    vials: ['quicksilver'],
  },
  {
    ...NOTHING,
    name: 'Noble Matter',
    news: 'Gold seams and crystal dividers.',
    deposits: ['gold'],
    dividers: ['crystal'],
  },
  { ...NOTHING, name: 'The Great Work', news: 'Pools of acid and fumes.', deposits: ['acid', 'fumes'] },
];

export const ROUND_KINDS = [
  { name: 'Small', share: 0.5, reward: 3 },
  { name: 'Big', share: 0.75, reward: 4 },
  { name: 'Boss', share: 1, reward: 5 },
] as const;

export function lastRound({ experiments }: Edition): number {
  return experiments.length * ROUND_KINDS.length;
}

/** Rounds and experiments both count from 1. */
export function experimentOf(round: number): number {
  return Math.ceil(round / ROUND_KINDS.length);
}

export function kindOf(round: number): (typeof ROUND_KINDS)[number] {
  return itemAt(ROUND_KINDS, (round - 1) % ROUND_KINDS.length);
}

export function isBossRound(round: number): boolean {
  return round % ROUND_KINDS.length === 0;
}

export function experimentsUpTo(edition: Edition, round: number): Experiment[] {
  return edition.experiments.slice(0, experimentOf(round));
}
