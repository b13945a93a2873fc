import { itemAt } from '../../../engine/core/arrays';
import { sharesByScore } from '../../../engine/core/contract';
import type { Standing } from '../../../engine/core/contract';
import { groupDigits } from '../../../engine/core/text';
import { editionOf } from './editions';
import type { Edition } from './editions/edition';
import { hasLevels, levelOf } from './levels';
import { cascadeOf, swaps } from './moves';
import { scenarioOf } from './scenario';
import { pointsFor } from './scoring';
import type { Mode } from './setup';
import type { Ending, View } from './state';

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: 'Classic',
  challenge: 'Challenge',
  daily: 'Daily',
  puzzle: 'Puzzle',
  hotseat: 'Two players',
  tutorial: 'Tutorial',
};

function reasonsOf({ tuning }: Edition): Record<Ending, string> {
  return {
    full: 'The board is full, with no cell left for the next stack.',
    solved: 'The goal was reached.',
    'out-of-stacks': 'The stacks ran out before the goal was reached.',
    'out-of-turns': `Both players have placed ${tuning.hotseatPlacements} stacks.`,
    stopped: 'The last level was reached.',
  };
}

function powerUpCouldClear(view: View): boolean {
  const edition = editionOf(view);
  if (view.powerUps.hammer > 0) return true;
  const possible = swaps(view);
  // Two swaps together may clear what neither does alone, so only the last is tried out.
  if (view.powerUps.swap > 1) return possible.length > 0;
  const pointsToGo = levelOf(edition, view.setup, view.level).target - view.levelScore;
  return possible.some((move) => {
    const settled = cascadeOf(view, move);
    const earnsAnother = settled.chain >= edition.tuning.earningChain;
    return settled.stacks.includes('') || pointsFor(edition, settled) >= pointsToGo || earnsAnother;
  });
}

export function endingOf(view: View): Ending | null {
  const edition = editionOf(view);
  const { setup, stacks, trays, upcoming, tally } = view;
  const scenario = scenarioOf(edition, setup);
  if (scenario) {
    const unplaced = [...itemAt(trays, 0).filter((stack) => stack !== null), ...upcoming];
    if (scenario.goal.isMet({ ...tally, stacks, unplaced })) return 'solved';
    if (unplaced.length === 0) return 'out-of-stacks';
  }
  if (setup.mode === 'hotseat' && tally.placements === 2 * edition.tuning.hotseatPlacements)
    return 'out-of-turns';
  if (hasLevels(setup) && setup.stopAt !== null && view.level >= setup.stopAt) return 'stopped';
  return stacks.includes('') || powerUpCouldClear(view) ? null : 'full';
}

function summaryOf({ setup, scores, level, ending }: View): string {
  const name = MODE_NAMES[setup.mode];
  if (hasLevels(setup)) return `${name}, level ${level}, ${groupDigits(itemAt(scores, 0))} points`;
  if (setup.mode === 'hotseat') return `${name}, ${scores.join(' to ')}`;
  if (setup.mode === 'tutorial') return name;
  return `${name} ${setup.puzzle}${ending === 'solved' ? ', solved' : ''}`;
}

function sharesOf({ setup, scores, ending }: View): number[] | null {
  if (hasLevels(setup)) return null;
  return setup.mode === 'hotseat' ? sharesByScore(scores) : [Number(ending === 'solved')];
}

export function standingOf(view: View): Standing {
  const { setup, scores, level, ending } = view;
  return {
    scores,
    progress: hasLevels(setup) ? level : Math.max(...scores),
    summary: summaryOf(view),
    result: ending && { reason: reasonsOf(editionOf(view))[ending], shares: sharesOf(view) },
  };
}
