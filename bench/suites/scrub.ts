import { percentile, range } from 'es-toolkit';
import { bestBy } from '../../src/engine/core/arrays';
import { replay } from '../../src/engine/core/record';
import { Rng } from '../../src/engine/core/rng';
import { planRuns, playRun, recordOfRun } from '../../src/engine/core/simulation';
import { ReplayMatch } from '../../src/engine/match/replay-match';
import { stacksmith } from '../../src/games/stacksmith/headless';
import { isDuel } from '../../src/games/stacksmith/rules/game';
import type { Stacksmith } from '../../src/games/stacksmith/rules/game';
import { ticksIn } from '../../src/games/stacksmith/rules/well/time';
import { millisecondsOf } from '../benchmark';
import type { Suite } from '../benchmark';

const RUNS = 9;
const SEEKS = 200;

function minutesOf({ table }: Stacksmith['state']): number {
  return isDuel(table) ? 0 : table.stats.ticks / ticksIn(60);
}

export const run: Suite = () => {
  const { rules } = stacksmith;
  const plan = planRuns(stacksmith, { bots: ['greedy'], seed: 'bench', fields: {} });
  const records = range(RUNS).map((index) => recordOfRun(playRun(stacksmith, plan, index), plan, index, ''));
  const record = bestBy(records, ({ state }) => minutesOf(state));
  const baseline = { name: 'replaying it all', value: millisecondsOf(() => replay(rules, record)) };

  const match = new ReplayMatch(rules, record);
  const rng = Rng.from('bench', 'seeks');
  // The worst that there is: almost to the end, with no checkpoint yet.
  const first = millisecondsOf(() => match.seek(match.length - 1));
  const later = range(SEEKS).map(() => millisecondsOf(() => match.seek(rng.between(0, match.length))));
  const name = `a Stacksmith run of ${Math.round(minutesOf(record.state))} minutes`;
  return [
    {
      name: `${name}, the first seek to its end`,
      value: first,
      unit: 'ms',
      baseline,
      target: 'under 200 ms',
    },
    {
      name: `${name}, the slowest of ${SEEKS} later seeks`,
      value: percentile(later, 100),
      unit: 'ms',
      baseline,
    },
  ];
};
