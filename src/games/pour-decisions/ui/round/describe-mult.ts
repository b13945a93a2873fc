import { partition, sumBy } from 'es-toolkit';
import { counted } from '../../../../engine/core/text';
import { formatNumber } from '../../rules/scoring/numbers';
import type { Step } from '../../rules/state';

function productOf(steps: readonly Step[]): string {
  return formatNumber(steps.reduce((product, { amount }) => product * amount, 1));
}

/** Where a mult came from, with one term for each kind of source, so that it fits a phone's line. */
export function describeMult(steps: readonly Step[]): string {
  const added = steps.filter(({ op }) => op === 'mult');
  const addedBy = (accepts: (kind: Step['source']['kind']) => boolean): number =>
    sumBy(added, ({ source, amount }) => (accepts(source.kind) ? amount : 0));
  const parts = {
    variety: addedBy((kind) => kind === 'variety'),
    chain: addedBy((kind) => kind === 'chain'),
    bonuses: addedBy((kind) => !['base', 'variety', 'chain'].includes(kind)),
  };
  const [setups, others] = partition(
    steps.filter(({ op }) => op === 'times'),
    ({ source }) => source.kind === 'setup',
  );
  const terms = Object.entries(parts).flatMap(([name, mult]) =>
    mult > 0 ? [`+${formatNumber(mult)} ${name}`] : [],
  );
  const factors: string[] = [];
  if (setups.length > 0) factors.push(`×${productOf(setups)} for ${counted(setups.length, 'setup')}`);
  if (others.length > 0) factors.push(`×${productOf(others)}`);
  if (terms.length + factors.length === 0) return 'no variety and no chain';
  const sum = [`${addedBy((kind) => kind === 'base')} base`, ...terms].join(' ');
  // Without brackets, only the last term would seem to be multiplied.
  return [terms.length > 0 && factors.length > 0 ? `(${sum})` : sum, ...factors].join(' ');
}
