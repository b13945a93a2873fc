import { bestBy } from '../../../engine/core/arrays';
import type { Bots } from '../../../engine/core/bot';
import { countAllRuns, countEmpty } from '../rules/cascade';
import { gridOf } from '../rules/grid';
import { cascadeOf, hammerBlows, placements, swaps } from '../rules/moves';
import { pointsFor } from '../rules/scoring';
import type { Stack } from '../rules/stack';
import type { Move, Stacks, View } from '../rules/state';

/** In points. */
const WORTH = { emptyCell: 60, run: -40, reachableStack: 10 };

/** Power-ups are kept for a full board. */
function options(view: View): Move[] {
  const places = placements(view);
  return places.length > 0 ? places : [...hammerBlows(view), ...swaps(view)];
}

/** Stacks with an empty neighbour, which a later placement can still join. */
function countReachable(stacks: readonly Stack[]): number {
  const { neighbours } = gridOf(stacks.length);
  return stacks.filter(
    (stack, cell) => stack !== '' && neighbours[cell]?.some((other) => stacks[other] === ''),
  ).length;
}

function rate(view: View, move: Move): number {
  const settled = cascadeOf(view, move);
  const { stacks } = settled;
  return (
    pointsFor(settled) +
    countEmpty(stacks) * WORTH.emptyCell +
    countAllRuns(stacks) * WORTH.run +
    countReachable(stacks) * WORTH.reachableStack
  );
}

export const bots: Bots<Stacks> = {
  random: { choose: ({ view, rng }) => rng.pick(options(view)) },
  /** Looks one move ahead, for points, room and a tidy board. */
  greedy: { choose: ({ view }) => bestBy(options(view), (move) => rate(view, move)) },
};
