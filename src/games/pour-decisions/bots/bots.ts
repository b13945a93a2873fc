import type { Bot, Bots } from '../../../engine/core/bot';
import type { Rng } from '../../../engine/core/rng';
import type { Move, PourDecisions } from '../rules/game';
import type { Shop, Table } from '../rules/state';
import { greedyPour, lessonPour, randomPour } from './pouring';
import { randomShopMove, shrewdMove } from './shopping';
import type { Thrift } from './shopping';

interface Habits {
  pour(table: Table, rng: Rng): Move;
  shop(table: Table, shop: Shop, rng: Rng): Move;
}

function botOf(habits: Habits): Bot<PourDecisions> {
  return {
    choose({ view, rng }) {
      const { phase } = view;
      switch (phase.kind) {
        case 'round':
          return lessonPour(view) ?? habits.pour(view, rng);
        case 'shop':
          return habits.shop(view, phase, rng);
        default:
          return { type: 'collect' };
      }
    },
  };
}

const GREEDY_EFFORT = { glances: 5, nudges: 2 };
const GREEDY_THRIFT: Thrift = { horizon: 6, retrials: 4, rerolls: 2, reserve: 14 };

function greedyBot(thrift: Thrift): Bot<PourDecisions> {
  return botOf({
    pour: (table) => greedyPour(table, GREEDY_EFFORT),
    shop: (table, shop) => shrewdMove(table, shop, thrift),
  });
}

export const bots: Bots<PourDecisions> = {
  random: botOf({ pour: randomPour, shop: randomShopMove }),
  greedy: greedyBot(GREEDY_THRIFT),
};
