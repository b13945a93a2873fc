import type { Player } from '../../../engine/core/record';
import { scoreOf } from '../rules/endings';
import type { Ending, Setup, State, TimeControl } from '../rules/types';
import { clockComment } from './comments';
import type { Tags } from './tags';
import { bareNode } from './tree';
import type { GameTree, TreeNode } from './tree';

export const HOME_SITE = 'Pentacade';

const TERMINATIONS: Partial<Record<Ending['cause'], string>> = {
  time: 'time forfeit',
  abandonment: 'abandoned',
};

export interface GameDetails {
  readonly setup: Setup;
  readonly players: readonly Player[];
  readonly startedAt?: Date;
}

function controlText({ seconds, increment }: TimeControl): string {
  return increment > 0 ? `${seconds}+${increment}` : String(seconds);
}

function clockTags({ clocks }: Setup): Tags {
  if (!clocks) return { TimeControl: '-' };
  const [white, black] = [controlText(clocks.w), controlText(clocks.b)];
  if (white === black) return { TimeControl: white };
  return { TimeControl: '?', WhiteTimeControl: white, BlackTimeControl: black };
}

/** The day on the player's own calendar. */
function dateText(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('.');
}

/** A match as a tree with no branches, in which a node's id is its number of plies. */
export function treeOfMatch(
  { start, plies, ending }: State,
  { setup, players, startedAt }: GameDetails,
): GameTree {
  const nodes: TreeNode[] = [
    bareNode(null, start, null),
    ...plies.map((ply, index) => ({
      ...bareNode(index, ply.fen, ply),
      comment: ply.clock === null ? '' : clockComment(ply.clock),
    })),
  ].map((node, id) => (id < plies.length ? { ...node, children: [id + 1] } : node));

  const tags = {
    Event: 'Casual game',
    Site: HOME_SITE,
    ...(startedAt && { Date: dateText(startedAt) }),
    Round: '-',
    White: players[0]?.name ?? '?',
    Black: players[1]?.name ?? '?',
    ...clockTags(setup),
    ...(ending && { Termination: TERMINATIONS[ending.cause] ?? 'normal' }),
  };
  return { tags, nodes, result: scoreOf(ending) };
}
