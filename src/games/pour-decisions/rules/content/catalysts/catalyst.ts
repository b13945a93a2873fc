import { keysOf } from '../../../../../engine/core/arrays';
import { tableOf } from '../../tables';
import type { Described } from '../effect';
import type { ReactionId } from '../reactions';

export const ARCHETYPES = {
  combustion: 'Combustion',
  demolition: 'Demolition',
  thermal: 'Thermal',
  corrosion: 'Corrosion',
  growth: 'Growth',
  strata: 'Strata',
  economy: 'Economy',
  variety: 'Variety',
} as const;

export type Archetype = keyof typeof ARCHETYPES;
export type Rarity = 'common' | 'uncommon' | 'rare' | 'legendary';
export type Role = 'enabler' | 'payoff' | 'bridge' | 'economy' | 'scaling' | 'utility';

const PRICES: Readonly<Record<Rarity, number>> = { common: 4, uncommon: 6, rare: 9, legendary: 16 };

interface Design extends Described {
  readonly rarity: Rarity;
  readonly role: Role;
  readonly price?: number;
  /** The icons on its card. One that changes the beaker jumps when any of these begins. */
  readonly reacts?: readonly ReactionId[];
  /** Says what it has stored up, if it grows. */
  stored?(charge: number, power: number): string;
}

export interface Catalyst extends Design {
  readonly archetype: Archetype;
  readonly price: number;
}

export function catalystsOf<Id extends string>(
  archetype: Archetype,
  designs: Record<Id, Design>,
): Record<Id, Catalyst> {
  return tableOf(keysOf(designs), (id) => ({ archetype, price: PRICES[designs[id].rarity], ...designs[id] }));
}

/** A factor to two places, as cards and the tally show it. */
export function factor(value: number): number {
  return Math.round(value * 100) / 100;
}
