import { derive } from '../../../../engine/core/editions';
import { sweepingUp } from '../content/encounters';
import { second } from './second';

const { spill } = second.encounters;

export const first = derive(second, {
  storesVersion: false,
  catalysts: {
    // It did not count the reactions of the pour being scored.
    stampAlbum: {
      ...second.catalysts.stampAlbum,
      score: ({ run }, { power }) => ({ chips: Object.keys(run.seen).length * power }),
    },
  },
  encounters: {
    // Every sand vial without an enchantment counted as plain.
    spill: {
      ...spill,
      choices: spill.choices.with(
        0,
        sweepingUp(({ enchantment }) => enchantment === null),
      ),
    },
  },
  upgrades: {
    // The discount left out rerolls and removals.
    haggler: {
      ...second.upgrades.haggler,
      terms(terms, { power }) {
        terms.pricePercent -= power;
      },
    },
  },
});
