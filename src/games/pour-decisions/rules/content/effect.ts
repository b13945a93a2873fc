import type { Rng } from '../../../../engine/core/rng';
import type { Edition } from '../editions/edition';
import type { Plan } from '../layout';
import type { Laws } from '../sand/chemistry';
import type { Jet } from '../sand/jet';
import type { Reacted } from '../sand/reaction-log';
import type { PourFacts } from '../scoring/pour-facts';
import type { RuleValues } from '../scoring/rule-values';
import type { Bench, Vial } from '../state';
import type { Family, ReactionId } from './reactions';

/** What something adds to a tally. A part that would change nothing is left out of it. */
export interface Gain {
  readonly chips?: number;
  readonly mult?: number;
  readonly times?: number;
  readonly money?: number;
}

/** What a hook knows of the object that it belongs to. */
export interface Self {
  /** The number on its card. */
  readonly power: number;
  /** What it has stored up, if it grows. */
  readonly charge: number;
}

/** The catalysts during a pour, as one of them sees them. */
export interface Rack {
  readonly place: number;
  readonly slots: number;
  readonly cards: readonly { readonly archetype: string; readonly rarity: string }[];
  /** What each has scored so far; empty if nothing. */
  readonly gains: readonly (readonly Gain[])[];
}

/** What an effect may know of the run. It names no catalyst, because the list of their ids is derived from them. */
export interface Holdings {
  readonly round: number;
  readonly money: number;
  readonly deck: readonly Vial[];
  readonly catalysts: readonly { readonly paid: number }[];
  readonly studies: Readonly<Record<Family, number>>;
  readonly seen: Readonly<Partial<Record<ReactionId, number>>>;
  readonly rerolls: number;
}

/** The hooks by which a catalyst, upgrade, fitting, boss, stake or beaker changes the rules. */
export interface Effect {
  readonly power?: number;
  /** Edits the numbers of the run. */
  terms?(terms: RuleValues, self: Self): void;
  /** Edits the beaker before a round. */
  plan?(plan: Plan, self: Self, rng: Rng, edition: Edition): void;
  /** Edits chemistry and physics. It must not depend on `charge`, because compiled laws are kept. */
  laws?(laws: Laws, self: Self): void;
  /** Edits what leaves the vial. `poured` counts the round's earlier pours. */
  jet?(jet: Jet, self: Self, poured: number): void;
  /** Makes the reactions of one family count as another's too. */
  readonly joins?: readonly [from: Family, to: Family];
  /** Whether a reaction earns no chips. */
  voids?(reacted: Reacted, pour: PourFacts): boolean;
  /** The charge after a pour. It grows before it scores. */
  grow?(pour: PourFacts, self: Self): number;
  score?(pour: PourFacts, self: Self): Gain | false;
  /** Money at the end of a round. */
  payout?(run: Holdings, bench: Bench, self: Self): number;
}

/** Something with a card. */
export interface Described extends Effect {
  readonly name: string;
  /** At most 15 words. */
  text(power: number): string;
}

export function textOf(described: Described): string {
  return described.text(described.power ?? 0);
}

/** Keeps the keys of a table of content as a type, and gives all its entries the same one. */
export function library<Entry>(): <Id extends string>(entries: Record<Id, Entry>) => Record<Id, Entry> {
  return (entries) => entries;
}
