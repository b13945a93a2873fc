import { itemAt } from '../../../engine/core/arrays';
import { MATERIALS } from '../rules/content/materials';
import { FAMILIES, REACTIONS } from '../rules/content/reactions';
import { nameOfVial } from '../rules/content/vials';
import { editionOf } from '../rules/editions';
import type { Edition } from '../rules/editions/edition';
import type { Event } from '../rules/game';
import { poursOfRound } from '../rules/pours';
import { progressTo, type Goal, type GoalProgress } from '../rules/puzzle/goal';
import { puzzleOf } from '../rules/puzzle/puzzle';
import { isSolved } from '../rules/puzzle/solved';
import { formatNumber } from '../rules/scoring/numbers';
import type { Setup } from '../rules/setup';
import type { Entry, Source, Step, PublicState } from '../rules/state';

export function kindOfPuzzle(setup: Setup): string {
  const number = puzzleOf(setup)?.number;
  if (number) return `Puzzle ${number}`;
  return setup.proof ? 'A shared puzzle' : 'Solve it to share it';
}

export function titleOf(
  edition: Edition,
  setup: Pick<Setup, 'beaker' | 'stake' | 'short' | 'puzzle'>,
): string {
  const { beaker, stake, short } = setup;
  const puzzle = puzzleOf(setup);
  if (puzzle) return `Puzzle: ${puzzle.title || 'Untitled'}`;
  if (short) return 'Short game';
  return `${edition.beakers[beaker].name}, ${itemAt(edition.stakes, stake - 1).name} stake`;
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

export function nameOfSource(edition: Edition, source: Source): string {
  switch (source.kind) {
    case 'reaction':
      return REACTIONS[source.id].name;
    case 'setup':
      return `Setup: ${MATERIALS[source.id].name}`;
    case 'study':
      return `${FAMILIES[source.id]} study`;
    case 'catalyst':
      return edition.catalysts[source.id].name;
    case 'upgrade':
      return edition.upgrades[source.id].name;
    case 'boss':
      return edition.bosses[source.id].name;
    default:
      return PLAIN_SOURCES[source.kind];
  }
}

export function amountOf({ op, amount }: Step): string {
  if (op === 'times') return `×${formatNumber(amount)}`;
  return `${amount < 0 ? '−' : '+'}${op === 'money' ? '$' : ''}${formatNumber(Math.abs(amount))}`;
}

function describePour(edition: Edition, { moment, outcome, tally }: Entry): string {
  const names = outcome.reactions.map(({ id }) => REACTIONS[id].name).join(', ') || 'no reaction';
  const sum = `${formatNumber(tally.chips)} chips times ${formatNumber(tally.mult)} mult`;
  return `${nameOfVial(edition, moment.vial)}: ${names}. ${sum} is ${formatNumber(tally.score)}.`;
}

/** How near a puzzle's goal is; null for one that is only met or not. */
export function describeProgress(goal: Goal, { value, share }: GoalProgress): string | null {
  if (goal.kind === 'react') return null;
  if (goal.kind !== 'clear') return `${formatNumber(value)} of ${formatNumber(goal.amount)}`;
  // The last few cells count as none.
  return share === 1 ? 'Done' : `${value} cells left`;
}

function describeTotal(table: PublicState): string {
  const { bench, setup } = table;
  const goal = puzzleOf(setup)?.goal;
  if (!goal)
    return `${formatNumber(bench.score)} ${setup.short ? 'in all' : `of ${formatNumber(bench.target)}`}`;
  if (isSolved(table)) return 'Solved';
  return describeProgress(goal, progressTo(goal, bench.grid, poursOfRound(table))) ?? 'Not solved yet';
}

export function narrate(table: PublicState, events: readonly Event[]): string {
  const total = `${describeTotal(table)}.`;
  const pours = events.filter((event) => event.type === 'poured');
  return pours.map(({ entry }) => `${describePour(editionOf(table), entry)} ${total}`).join(' ');
}
