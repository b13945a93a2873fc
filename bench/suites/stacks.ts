import { percentile, range } from 'es-toolkit';
import { itemAt } from '../../src/engine/core/arrays';
import { isUndo } from '../../src/engine/core/log';
import { planRuns, playRun } from '../../src/engine/core/simulation';
import { stacks } from '../../src/games/stacks/headless';
import { settleOntoNewest } from '../../src/games/stacks/rules/cascade';
import { JOURNEY_LEVELS } from '../../src/games/stacks/rules/journey/level';
import { boardAfter } from '../../src/games/stacks/rules/moves';
import type { Move, State } from '../../src/games/stacks/rules/state';
import { millisecondsOf } from '../benchmark';
import type { Figure, Suite } from '../benchmark';

const PLACEMENTS = 20_000;

/** Random play keeps the board crowded, which makes for the largest groups and longest cascades. */
function samplePlacements(setups: readonly object[]): { state: State; move: Move }[] {
  const plans = setups.map((fields) => planRuns(stacks, { bots: ['random'], seed: 'bench', fields }));
  const samples: { state: State; move: Move }[] = [];
  for (let run = 0; samples.length < PLACEMENTS; run++) {
    const timeline = playRun(stacks, itemAt(plans, run % plans.length), run);
    for (const position of range(timeline.log.length)) {
      const entry = itemAt(timeline.log, position);
      if (!isUndo(entry)) samples.push({ state: timeline.stateAt(position), move: entry.move });
    }
  }
  return samples.slice(0, PLACEMENTS);
}

function figureFor(place: string, setups: readonly object[]): Figure {
  const samples = samplePlacements(setups);
  const p99 = (work: (state: State, move: Move) => unknown): number => {
    const times = samples.map(({ state, move }) => millisecondsOf(() => work(state, move)));
    return percentile(times, 99);
  };
  const withoutTrials = (state: State, move: Move): unknown =>
    settleOntoNewest(boardAfter(state, move), 'cell' in move ? move.cell : 0, state.setup.threshold);
  return {
    name: `a placement ${place}, 99th percentile`,
    value: p99((state, move) => stacks.rules.apply(state, 0, move, 0)),
    unit: 'ms',
    baseline: { name: 'one cascade, with no trials', value: p99(withoutTrials) },
    target: 'under 2 ms',
  };
}

export const run: Suite = () => [
  ...[19, 37].map((cells) => figureFor(`on ${cells} cells`, [{ cells }])),
  figureFor(
    'in the Journey',
    range(JOURNEY_LEVELS).map((index) => ({ mode: 'journey', level: index + 1 })),
  ),
];
