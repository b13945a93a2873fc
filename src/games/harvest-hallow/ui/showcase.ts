import { itemAt } from '../../../engine/core/arrays';
import { greedyMove } from '../bots/search';
import { rules } from '../rules';
import { play } from '../rules/moves';
import type { Table } from '../rules/schemas';

const ROUND = 3;
const WORKERS_OUT = 4;

/** A game caught in high autumn, for the front page. */
export function showcaseTable(): Table {
  const state = rules.start({ players: 3, clans: ['fox', 'rabbit', 'badger'] }, 'showcase', rules.version);
  while (state.round < ROUND || state.workers.length < WORKERS_OUT) {
    const seat = itemAt(state.pending, 0);
    play(state, seat, greedyMove(rules.view(state, seat), seat));
  }
  return state;
}
