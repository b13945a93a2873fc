import { isEqual, sum } from 'es-toolkit';
import { bestBy } from '../../../../engine/core/arrays';
import type { Rng } from '../../../../engine/core/rng';
import type { Edition } from '../editions/edition';
import { withGood } from '../shop/goods';
import type { Run, Vial } from '../state';
import { FAMILY_IDS, reactionsIn } from './reactions';
import { plainVial } from './vials';

export interface Choice {
  readonly text: string;
  /** Whether it also wins the legendary catalyst displayed. */
  readonly winsLegend?: boolean;
  /** Why it cannot be chosen; null if it can. */
  bar?(run: Run, edition: Edition): string | null;
  outcome(run: Run, rng: Rng, edition: Edition): Run;
}

/** A choice between two experiments. It can always be declined. */
export interface Encounter {
  readonly name: string;
  readonly story: string;
  /** The first experiment that it may follow. */
  readonly from: number;
  readonly choices: readonly Choice[];
}

export const ENCOUNTER_IDS = ['pedlar', 'spill', 'professor', 'stranger', 'athanor', 'pact'] as const;
export type EncounterId = (typeof ENCOUNTER_IDS)[number];

function gift(money: number): Choice {
  return { text: `Take $${money}.`, outcome: (run) => ({ ...run, money: run.money + money }) };
}

function needs(money: number): (run: Run) => string | null {
  return (run) => (run.money < money ? `That takes at least $${money}.` : null);
}

/** Changes some vials, picked at random from those that `suits` accepts. */
function refined(
  count: number,
  suits: (vial: Vial) => boolean,
  change: (rng: Rng, edition: Edition) => Partial<Vial>,
): Choice['outcome'] {
  return (run, rng, edition) => {
    const chosen = rng.shuffled(run.deck.filter(suits)).slice(0, count);
    return {
      ...run,
      deck: run.deck.map((vial) => (chosen.includes(vial) ? { ...vial, ...change(rng, edition) } : vial)),
    };
  };
}

function isPlainVial(vial: Vial, edition: Edition): boolean {
  return isEqual(vial, plainVial(edition, vial.material, vial.serial));
}

export function sweepingUp(isPlain: typeof isPlainVial): Choice {
  return {
    text: 'Sweep up: lose all your plain sand vials, and take $4.',
    outcome(run, _rng, edition) {
      const kept = run.deck.filter((vial) => vial.material !== 'sand' || !isPlain(vial, edition));
      return { ...run, money: run.money + 4, deck: kept.length >= edition.tuning.minDeck ? kept : run.deck };
    },
  };
}

export const ENCOUNTERS: Readonly<Record<EncounterId, Encounter>> = {
  pedlar: {
    name: 'The Pedlar',
    story: 'A cart has lost a wheel outside your door. Its owner is grateful for the loan of a hammer.',
    from: 1,
    choices: [
      {
        text: 'Have three random vials enchanted.',
        outcome: refined(
          3,
          ({ enchantment }) => !enchantment,
          (rng, edition) => ({ enchantment: rng.pick(edition.pools.enchantments) }),
        ),
      },
      gift(6),
    ],
  },
  spill: {
    name: 'The Spill',
    story: 'The cat has been on the top shelf. There is time to save some of it, or to do the job properly.',
    from: 1,
    choices: [
      sweepingUp(isPlainVial),
      {
        text: 'Filter everything: five random vials become Pure.',
        outcome: refined(
          5,
          ({ purity }) => purity !== 'pure',
          () => ({ purity: 'pure' }),
        ),
      },
    ],
  },
  professor: {
    name: 'The Old Professor',
    story: 'She reads your notebook, sighs twice, and offers either her opinion or her spare equipment.',
    from: 1,
    choices: [
      {
        text: 'Study your most used family of reactions twice.',
        outcome(run) {
          const id = bestBy(FAMILY_IDS, (family) =>
            sum(reactionsIn(family).map((each) => run.seen[each] ?? 0)),
          );
          return { ...run, studies: { ...run.studies, [id]: run.studies[id] + 2 } };
        },
      },
      {
        text: 'Pay $4 for a random upgrade.',
        bar: (run, edition) =>
          run.upgrades.length === edition.pools.upgrades.length ? 'You have them all.' : needs(4)(run),
        outcome(run, rng, edition) {
          const id = rng.pick(edition.pools.upgrades.filter((each) => !run.upgrades.includes(each)));
          return withGood(edition, { ...run, money: run.money - 4 }, { kind: 'upgrade', id }, 0);
        },
      },
    ],
  },
  stranger: {
    name: 'The Stranger',
    story: 'Someone in a wet cloak sets a parcel on the bench, and looks for a long time at your purse.',
    from: 3,
    choices: [
      {
        text: 'Give all your money for it, at least $25.',
        winsLegend: true,
        bar: needs(25),
        outcome: (run) => ({ ...run, money: 0 }),
      },
      gift(5),
    ],
  },
  athanor: {
    name: 'The Athanor',
    story:
      'The old furnace in the cellar has lit itself. Something glints behind the flames, and it is hungry.',
    from: 3,
    choices: [
      {
        text: 'Feed it your three newest catalysts.',
        winsLegend: true,
        bar: ({ catalysts }) => (catalysts.length < 3 ? 'That takes three catalysts.' : null),
        outcome: (run) => ({ ...run, catalysts: run.catalysts.slice(0, -3) }),
      },
      {
        text: 'Warm your stock: four random vials become Hot.',
        outcome: refined(
          4,
          ({ material, temperature }) => !temperature && material !== 'fire' && material !== 'lava',
          () => ({ temperature: 'hot' }),
        ),
      },
    ],
  },
  pact: {
    name: 'The Pact',
    story: 'A contract lies on the bench, in your own handwriting. The ink is still warm.',
    from: 3,
    choices: [
      {
        text: 'Sign: every target from now on is doubled.',
        winsLegend: true,
        outcome: (run) => ({ ...run, burden: run.burden * 2 }),
      },
      {
        text: 'Burn it: every target from now on is a tenth lower.',
        outcome: (run) => ({ ...run, burden: run.burden * 0.9 }),
      },
    ],
  },
};
