import { keysOf, tableOf } from '../../../../../engine/core/arrays';
import type { PourFacts } from '../../scoring/pour-facts';
import type { Described, Gain, Rack, Self } from '../effect';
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
  clockwork: 'Clockwork',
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
  /** What it scores, once it has seen what the other catalysts do. */
  react?(rack: Rack, pour: PourFacts, self: Self): readonly Gain[];
  /** Its charge after a pour, from what the other catalysts did in it. */
  feed?(rack: Rack, self: Self): number;
  /** The catalyst this many places along scores nothing. */
  readonly mutes?: number;
  /** The catalysts after a round, when it stands at `place`. */
  afterRound?<Held extends { charge: number; paid: number }>(held: Held[], place: number, self: Self): Held[];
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
