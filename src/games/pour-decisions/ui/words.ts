import { itemAt } from '../../../engine/core/arrays';
import { BEAKERS } from '../rules/content/beakers';
import { BOSSES } from '../rules/content/bosses';
import { CATALYSTS } from '../rules/content/catalysts';
import { isBossRound } from '../rules/content/experiments';
import { FAMILIES, REACTIONS } from '../rules/content/reactions';
import { STAKES } from '../rules/content/stakes';
import { UPGRADES } from '../rules/content/upgrades';
import { nameOfVial } from '../rules/content/vials';
import { formatNumber } from '../rules/numbers';
import type { Setup } from '../rules/setup';
import { hasFreeSlot } from '../rules/shop';
import type { Entry, Source, Step, Table } from '../rules/state';

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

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
  interest: 'Interest, $1 for each $5',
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

/** What held a lost round back, the likeliest cause first. */
export function causesOfLoss(table: Table, pours: readonly Entry[]): string[] {
  const { run, bench } = table;
  const steps = pours.flatMap(({ tally }) => tally.steps);
  const weak = pours.filter(({ outcome }) => outcome.reactions.length <= 1).length;
  const idle = run.catalysts
    .filter(({ id }) => 'score' in CATALYSTS[id] && CATALYSTS[id].role !== 'economy')
    .filter(({ id }) => !steps.some(({ source }) => source.kind === 'catalyst' && source.id === id))
    .map(({ id }) => CATALYSTS[id].name);
  const average = (total: number): string => formatNumber(Math.round(total / pours.length));
  const causes = [
    weak > 0 && `${plural(weak, 'pour')} caused one reaction or none. Mult comes from variety and chains.`,
    idle.length > 0 && `${idle.join(' and ')} never fired.`,
    bench.redraws > 0 && `${plural(bench.redraws, 'redraw')} went unused.`,
    bench.round > 3 &&
      hasFreeSlot(table) &&
      run.money >= 8 &&
      `You held $${run.money} with room for more catalysts.`,
    bench.round > 9 &&
      !steps.some(({ op }) => op === 'times') &&
      'Nothing gave ×mult, which late targets call for.',
    isBossRound(bench.round) &&
      `You were up against ${run.bosses.map((id) => BOSSES[id].name).join(' and ')}.`,
    `It needed ${average(bench.target)} a pour, and yours averaged ${average(bench.score)}.`,
  ];
  return causes.filter((cause) => cause !== false).slice(0, 3);
}
