import { sum } from 'es-toolkit';
import type { Holdings } from '../content/effect';
import type { MaterialId } from '../content/materials';
import { FAMILY_IDS, REACTIONS } from '../content/reactions';
import type { Family, ReactionId } from '../content/reactions';
import type { Laws } from '../sand/chemistry';
import type { Outcome } from '../sand/outcome';
import type { Reacted } from '../sand/reaction-log';
import type { Moment } from '../state';
import type { ActiveEffects } from './active-effects';
import { setupsOf } from './setups';

/** The base-two logarithm, exact at powers of two and straight between them, so that every engine agrees. */
function doublings(value: number): number {
  const whole = 31 - Math.clz32(value);
  return whole + value / (1 << whole) - 1;
}

/** Twice the cells earn only one more `worth`, so variety beats volume. */
export function chipsFor(worth: number, cells: number): number {
  return Math.round(worth * doublings(cells + 1));
}

/** The facts of a finished pour that scoring effects can read. */
export class PourFacts {
  readonly run: Holdings;
  readonly reactions: readonly Reacted[];
  private readonly laws: Laws;
  private readonly bridges: readonly (readonly [from: Family, to: Family])[];
  private readonly byFamily = new Map<Family, readonly Reacted[]>();

  constructor(
    readonly kit: ActiveEffects,
    readonly moment: Moment,
    readonly outcome: Outcome,
  ) {
    this.run = kit.run;
    this.reactions = outcome.reactions;
    this.laws = kit.chemistry.laws;
    this.bridges = kit.actives.map(({ effect }) => effect.joins).filter((joins) => joins !== undefined);
    for (const reacted of this.reactions) {
      for (const family of this.familiesOf(reacted.id))
        this.byFamily.set(family, [...this.of(family), reacted]);
    }
  }

  /** How many different reactions happened. */
  get kinds(): number {
    return this.reactions.length;
  }

  /** The steps of the longest chain: 0 if nothing set off anything else. */
  get links(): number {
    return Math.max(1, ...this.reactions.map(({ depth }) => depth)) - 1;
  }

  /** How many earlier pours of the round it set off. */
  get setups(): number {
    return setupsOf(this.moment.laid, this.outcome.used).length;
  }

  get families(): Family[] {
    return FAMILY_IDS.filter((family) => this.hasAny(family));
  }

  has(id: ReactionId): boolean {
    return this.cells(id) > 0;
  }

  hasAny(family: Family): boolean {
    return this.byFamily.has(family);
  }

  of(family: Family): readonly Reacted[] {
    return this.byFamily.get(family) ?? [];
  }

  /** The reactions that one of this family set off. */
  setOffBy(family: Family): Reacted[] {
    return this.reactions.filter(({ parent }) => this.of(family).some(({ id }) => id === parent));
  }

  /** Whether an earlier pour of the round caused a reaction of this family. */
  follows(family: Family): boolean {
    return this.moment.earlier.some((id) => this.familiesOf(id).includes(family));
  }

  cellsOf(family: Family): number {
    return sum(this.of(family).map(({ cells }) => cells));
  }

  cells(id: ReactionId): number {
    return this.reactions.find((reacted) => reacted.id === id)?.cells ?? 0;
  }

  /** The cells of a material that are in the beaker afterwards. */
  left(material: MaterialId): number {
    return this.outcome.census[material] ?? 0;
  }

  chipsOf(reactions: readonly Reacted[]): number {
    const earning = reactions.filter(
      (reacted) => !this.kit.actives.some(({ effect }) => effect.voids?.(reacted, this)),
    );
    return sum(earning.map(({ id, cells }) => chipsFor(this.laws.reactions[id].worth, cells)));
  }

  private familiesOf(id: ReactionId): Family[] {
    const own = REACTIONS[id].family;
    return [own, ...this.bridges.filter(([from]) => from === own).map(([, to]) => to)];
  }
}
