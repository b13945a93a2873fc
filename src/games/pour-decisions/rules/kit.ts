import { BEAKERS } from './content/beakers';
import { BOSSES } from './content/bosses';
import { CATALYSTS } from './content/catalysts';
import type { Described, Self } from './content/effect';
import { isBossRound } from './content/experiments';
import { FITTINGS } from './content/fittings';
import { STAKES } from './content/stakes';
import { UPGRADES } from './content/upgrades';
import { modifiersOf } from './content/vials';
import { Chemistry, naturalLaws } from './sand/chemistry';
import { plainJet } from './sand/jet';
import type { Jet } from './sand/jet';
import type { Setup } from './setup';
import type { Run, Source, Table, Vial } from './state';
import { ORDINARY_TERMS } from './terms';
import type { Terms } from './terms';

const MAX_CHEMISTRIES = 64;
const chemistries = new Map<string, Chemistry>();

/** An effect in force, and whom the tally credits with it. */
export interface Active extends Self {
  readonly source: Source;
  readonly effect: Described;
}

function active(source: Source, effect: Described, charge = 0): Active {
  return { source, effect, power: effect.power ?? 0, charge };
}

export function activesOfVial(vial: Vial): Active[] {
  return modifiersOf(vial).map((modifier) => active({ kind: 'vial' }, modifier));
}

function termsOf(actives: readonly Active[]): Terms {
  const terms = { ...ORDINARY_TERMS };
  for (const each of actives) each.effect.terms?.(terms, each);
  return terms;
}

/** Compiling takes as long as a pour, so the result is kept for each set of laws. */
function chemistryOf(key: string, lawmakers: readonly Active[]): Chemistry {
  const known = chemistries.get(key);
  if (known) return known;
  const laws = naturalLaws();
  for (const each of lawmakers) each.effect.laws?.(laws, each);
  const chemistry = new Chemistry(laws);
  if (chemistries.size >= MAX_CHEMISTRIES) chemistries.clear();
  chemistries.set(key, chemistry);
  return chemistry;
}

/** All the effects in force at one time, and what they add up to. */
export class Kit {
  readonly actives: readonly Active[];
  readonly terms: Terms;
  /** The names of the effects that edit the laws. Kits that agree on these have the same chemistry. */
  readonly lawmakers: string;
  readonly chemistry: Chemistry;

  constructor(
    setup: Setup,
    readonly run: Run,
    isBoss: boolean,
  ) {
    const bosses = isBoss ? run.bosses.map((id) => active({ kind: 'boss', id }, BOSSES[id])) : [];
    const catalysts = run.catalysts.slice(termsOf(bosses).silenced);
    // Bosses come last, so that their rule has the last word.
    this.actives = [
      active({ kind: 'rule' }, BEAKERS[setup.beaker]),
      ...STAKES.slice(1, setup.stake).map((stake) => active({ kind: 'rule' }, stake)),
      ...run.fittings.map((id) => active({ kind: 'rule' }, FITTINGS[id])),
      ...run.upgrades.map((id) => active({ kind: 'upgrade', id }, UPGRADES[id])),
      ...catalysts.map(({ id, charge }) => active({ kind: 'catalyst', id }, CATALYSTS[id], charge)),
      ...bosses,
    ];
    this.terms = termsOf(this.actives);
    this.terms.targetPercent *= run.burden;
    const lawmakers = this.actives.filter(({ effect }) => 'laws' in effect);
    this.lawmakers = lawmakers.map(({ effect }) => effect.name).join();
    this.chemistry = chemistryOf(this.lawmakers, lawmakers);
  }

  /** `poured` counts the round's earlier pours. */
  jetOf(vial: Vial, poured: number): Jet {
    const jet = plainJet(vial.material, vial.quantity);
    for (const each of [...activesOfVial(vial), ...this.actives]) each.effect.jet?.(jet, each, poured);
    jet.quantity = Math.round(jet.quantity);
    return jet;
  }

  /** The effects that make a difference to what leaves this vial. */
  shapersOf(vial: Vial, poured: number): Active[] {
    const plain = JSON.stringify(plainJet(vial.material, vial.quantity));
    return this.actives.filter((each) => {
      const jet = plainJet(vial.material, vial.quantity);
      each.effect.jet?.(jet, each, poured);
      return JSON.stringify(jet) !== plain;
    });
  }
}

export function kitOf({ setup, run, phase }: Table): Kit {
  return new Kit(setup, run, phase.kind === 'round' && isBossRound(run.round));
}
