import { itemAt } from '../../../engine/core/arrays';
import { refuse, sharesByScore } from '../../../engine/core/contract';
import type { Refusal, Rules, Step } from '../../../engine/core/contract';
import { openStream, Rng } from '../../../engine/core/rng';
import { editionOf, editions } from './editions';
import { moveSchema, setupSchema, stateSchema } from './state';
import type { Pig, State, View } from './state';

function isOver(view: View): boolean {
  return Math.max(...view.scores) >= editionOf(view).tuning.target;
}

function roll(state: State): Step<Pig> {
  const rng = new Rng(state.dice);
  const points = rng.between(1, 6);
  const outcome = points === 1 ? { atRisk: 0, turn: 1 - state.turn } : { atRisk: state.atRisk + points };
  return {
    state: { ...state, ...outcome, lastRoll: points, dice: rng.stream },
    events: [{ type: 'rolled', points }],
  };
}

function bank(state: State): Step<Pig> | Refusal {
  const { turn, atRisk } = state;
  if (atRisk === 0) return refuse('Roll first: there is nothing to bank.');
  const scores = state.scores.with(turn, itemAt(state.scores, turn) + atRisk);
  return {
    state: { ...state, scores, atRisk: 0, turn: 1 - turn },
    events: [{ type: 'banked', points: atRisk }],
  };
}

/** The dice game Pig: roll as often as you dare, but a 1 loses what the turn has rolled. */
export const rules: Rules<Pig> = {
  id: 'example',
  version: editions.newest.version,
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema },
  seats: () => 2,
  start(_setup, seed, version) {
    return { version, scores: [0, 0], turn: 0, atRisk: 0, lastRoll: null, dice: openStream(seed, 'dice') };
  },
  apply(state, seat, move) {
    if (isOver(state)) return refuse('The game is over.');
    if (seat !== state.turn) return refuse('It is not your turn.');
    return move === 'roll' ? roll(state) : bank(state);
  },
  waitingOn: (state) => (isOver(state) ? [] : [state.turn]),
  standing(state) {
    const { scores } = state;
    const reason = `A score reached ${editionOf(state).tuning.target}.`;
    return {
      scores,
      progress: Math.max(...scores),
      summary: scores.join(' to '),
      result: isOver(state) ? { reason, shares: sharesByScore(scores) } : null,
    };
  },
  view: ({ dice: _dice, ...view }) => view,
  viewEvent: (event) => event,
  imagine: (view, seed) => ({ ...view, dice: openStream(seed, 'dice') }),
};
