import { sortBy, uniqBy } from 'es-toolkit';
import { bestBy } from '../../../engine/core/arrays';
import type { Bot, Bots } from '../../../engine/core/bot';
import type { Seat } from '../../../engine/core/contract';
import { cascadeOf, hammerBlows, placements, swaps, trayToPlay } from '../rules/moves';
import { play } from '../rules/play';
import { rules } from '../rules/rules';
import { pointsFor } from '../rules/scoring';
import { HIDDEN } from '../rules/stack';
import type { Move, Stacks, State, View } from '../rules/state';
import { rateBoard, ratePosition } from './rating';

const TIE_BREAK = 0.01;
/** How many plans `strong` keeps after each stack. */
const BEAM = 8;

/** Power-ups are kept for a full board. */
function options(view: View): Move[] {
  const places = placements(view);
  return places.length > 0 ? places : [...hammerBlows(view), ...swaps(view)];
}

function rate(view: View, move: Move): number {
  const settled = cascadeOf(view, move);
  return pointsFor(view, settled) + rateBoard(settled.stacks);
}

/** The most that the other player could score next. Both trays are in the view, so this uses no secret. */
function bestReply(view: View, seat: Seat, move: Move): number {
  const { state } = play(rules.imagine(view, 'reply'), seat, move);
  if (state.ending) return 0;
  return Math.max(0, ...placements(state).map((reply) => pointsFor(state, cascadeOf(state, reply))));
}

interface Plan {
  readonly first: Move;
  readonly state: State;
  readonly rating: number;
}

function plansFrom(state: State, first?: Move): Plan[] {
  return options(state).map((move) => {
    const { state: after, events } = play(state, 0, move);
    // What a hidden tile turns out to be is invented, so the plan goes on with it face down.
    const stacks = [...after.stacks];
    for (const event of events)
      if (event.type === 'reveal') stacks[event.cell] = HIDDEN.repeat(event.stack.length);
    return { first: first ?? move, state: { ...after, stacks }, rating: ratePosition(after) };
  });
}

/** The first of the best so many moves, by a beam search. */
function bestOpening(view: View, depth: number): Move {
  let plans = plansFrom(rules.imagine(view, 'plan'));
  for (let step = 1; step < depth; step++) {
    const different = uniqBy(
      sortBy(plans, [({ rating }) => -rating]),
      ({ state }) => `${state.stacks.join()} ${state.trays.join()}`,
    );
    plans = different
      .slice(0, BEAM)
      .flatMap((plan) => (plan.state.ending ? [plan] : plansFrom(plan.state, plan.first)));
  }
  return bestBy(plans, ({ rating }) => rating).first;
}

/** Looks one move ahead, for points, room and a tidy board, and in the Journey for its tasks. */
const greedy: Bot<Stacks> = {
  choose: ({ view }) =>
    view.journey ? bestOpening(view, 1) : bestBy(options(view), (move) => rate(view, move)),
};

/** With two players, scores what it can and leaves as little as it can. Alone, it is greedy. */
const wary: Bot<Stacks> = {
  choose(turn) {
    const { view, seat } = turn;
    if (view.trays.length === 1) return greedy.choose(turn);
    return bestBy(options(view), (move) => {
      return (
        pointsFor(view, cascadeOf(view, move)) - bestReply(view, seat, move) + rate(view, move) * TIE_BREAK
      );
    });
  },
};

/** Plans the rest of the tray, and no further, as it sees no later deal. With two players, it is wary. */
const strong: Bot<Stacks> = {
  choose(turn) {
    const { view } = turn;
    return view.trays.length > 1
      ? wary.choose(turn)
      : bestOpening(view, trayToPlay(view).filter(Boolean).length);
  },
};

export const bots: Bots<Stacks> = {
  random: { choose: ({ view, rng }) => rng.pick(options(view)) },
  greedy,
  wary,
  strong,
};
