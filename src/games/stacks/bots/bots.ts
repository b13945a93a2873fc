import { bestBy } from '../../../engine/core/arrays';
import type { Bot, Bots } from '../../../engine/core/bot';
import type { Seat } from '../../../engine/core/contract';
import { countAllRuns, countEmpty } from '../rules/cascade';
import { editionOf } from '../rules/editions';
import { gridOf } from '../rules/grid';
import { cascadeOf, hammerBlows, placements, swaps } from '../rules/moves';
import { play } from '../rules/play';
import { rules } from '../rules/rules';
import { pointsFor } from '../rules/scoring';
import type { Stack } from '../rules/stack';
import type { Move, Stacks, View } from '../rules/state';

/** In points. */
const WORTH = { emptyCell: 60, run: -40, reachableStack: 10 };
const TIE_BREAK = 0.01;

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
    pointsFor(editionOf(view), settled) +
    countEmpty(stacks) * WORTH.emptyCell +
    countAllRuns(stacks) * WORTH.run +
    countReachable(stacks) * WORTH.reachableStack
  );
}

/** The most that the other player could score next. Both trays are in the view, so this uses no secret. */
function bestReply(view: View, seat: Seat, move: Move): number {
  const { state } = play(rules.imagine(view, 'reply'), seat, move);
  if (state.ending) return 0;
  return Math.max(
    0,
    ...placements(state).map((reply) => pointsFor(editionOf(view), cascadeOf(state, reply))),
  );
}

/** Looks one move ahead, for points, room and a tidy board. */
const greedy: Bot<Stacks> = { choose: ({ view }) => bestBy(options(view), (move) => rate(view, move)) };

/** With two players, scores what it can and leaves as little as it can. Alone, it is greedy. */
const wary: Bot<Stacks> = {
  choose(turn) {
    const { view, seat } = turn;
    if (view.trays.length === 1) return greedy.choose(turn);
    return bestBy(options(view), (move) => {
      return (
        pointsFor(editionOf(view), cascadeOf(view, move)) -
        bestReply(view, seat, move) +
        rate(view, move) * TIE_BREAK
      );
    });
  },
};

export const bots: Bots<Stacks> = {
  random: { choose: ({ view, rng }) => rng.pick(options(view)) },
  greedy,
  wary,
};
