import { itemAt } from '../../../engine/core/arrays';
import { BEAKERS } from '../rules/content/beakers';
import { BOSSES } from '../rules/content/bosses';
import { CATALYSTS } from '../rules/content/catalysts';
import { FAMILIES, REACTIONS } from '../rules/content/reactions';
import { STAKES } from '../rules/content/stakes';
import { UPGRADES } from '../rules/content/upgrades';
import { nameOfVial } from '../rules/content/vials';
import { formatNumber } from '../rules/numbers';
import type { Setup } from '../rules/setup';
import type { Entry, Source, Step } from '../rules/state';

export function titleOf({ beaker, stake }: Pick<Setup, 'beaker' | 'stake'>): string {
  return `${BEAKERS[beaker].name}, ${itemAt(STAKES, stake - 1).name} stake`;
}

const PLAIN_SOURCES = {
  base: 'Base',
  variety: 'Variety',
  chain: 'Chain',
  vial: 'The vial',
  rule: 'The vessel',
  reward: 'Fee',
  spare: 'Unused pours',
  interest: 'Interest, $1 per $5',
};

export function nameOfSource(source: Source): string {
  switch (source.kind) {
    case 'reaction':
      return REACTIONS[source.id].name;
    case 'study':
      return `${FAMILIES[source.id]} study`;
    case 'catalyst':
      return CATALYSTS[source.id].name;
    case 'upgrade':
      return UPGRADES[source.id].name;
    case 'boss':
      return BOSSES[source.id].name;
    default:
      return PLAIN_SOURCES[source.kind];
  }
}

export function amountOf({ op, amount }: Step): string {
  if (op === 'times') return `×${formatNumber(amount)}`;
  return `${amount < 0 ? '−' : '+'}${op === 'money' ? '$' : ''}${formatNumber(Math.abs(amount))}`;
}

export function describePour({ moment, outcome, tally }: Entry): string {
  const names = outcome.reactions.map(({ id }) => REACTIONS[id].name).join(', ') || 'no reaction';
  const sum = `${formatNumber(tally.chips)} chips times ${formatNumber(tally.mult)} mult`;
  return `${nameOfVial(moment.vial)}: ${names}. ${sum} is ${formatNumber(tally.score)}.`;
}
