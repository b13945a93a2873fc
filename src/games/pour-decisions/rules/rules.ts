import { refuse } from '../../../engine/core/contract';
import type { Refusal, Rules } from '../../../engine/core/contract';
import { editionOf, editions } from './editions';
import { moveSchema } from './game';
import type { Move, MoveOf, PourDecisions } from './game';
import { MoveDraft } from './move-draft';
import { isSolved } from './puzzle/solved';
import { beginRound, pour, redraw } from './round';
import { collect, startRun, streamsOf } from './run';
import { reordered } from './scoring/rack';
import { setupSchema } from './setup';
import { choose } from './shop/encounter';
import { buy, openShop, pick, remove, reroll, sell, sellTool } from './shop/shop';
import { standingOf } from './standing';
import { stateSchema } from './state';
import type { Shop } from './state';

function playInShop(change: MoveDraft, shop: Shop, move: Move): Refusal | null {
  if (move.type === 'pick') return pick(change, shop, move);
  if (shop.opened) return refuse('Choose from the open pack first.');
  switch (move.type) {
    case 'buy':
      return buy(change, shop, move);
    case 'sell':
      return sell(change, move);
    case 'sellTool':
      return sellTool(change, move);
    case 'remove':
      return remove(change, shop, move);
    case 'reroll':
      return reroll(change, shop);
    case 'leave':
      beginRound(change);
      return null;
    default:
      return refuse('That cannot be done in the shop.');
  }
}

function goOnToShop(change: MoveDraft, move: Move): Refusal | null {
  if (move.type !== 'leave') return refuse('Make your choice first.');
  openShop(change);
  return null;
}

function reorder({ table }: MoveDraft, { from, to }: MoveOf<'reorder'>): Refusal | null {
  const { run } = table;
  if (!editionOf(table).tuning.allowsReordering) return refuse('In this run, catalysts keep their order.');
  if (Math.max(from, to) >= run.catalysts.length) return refuse('You have no such catalyst.');
  if (from === to) return refuse('It is already there.');
  run.catalysts = reordered(run.catalysts, from, to);
  return null;
}

function play(change: MoveDraft, move: Move): Refusal | null {
  const { phase } = change.table;
  if (move.type === 'reorder' && phase.kind !== 'over') return reorder(change, move);
  switch (phase.kind) {
    case 'round':
      if (move.type === 'pour') return pour(change, move);
      return move.type === 'redraw' ? redraw(change, move) : refuse('Finish the round first.');
    case 'payday':
      if (move.type !== 'collect') return refuse('Collect your pay first.');
      collect(change, phase.slip);
      return null;
    case 'encounter':
      if (move.type === 'choose') return choose(change, phase, move);
      return move.type === 'sell' ? sell(change, move) : goOnToShop(change, move);
    case 'triumph':
      if (move.type !== 'retire') return goOnToShop(change, move);
      change.table.phase = { kind: 'over' };
      return null;
    case 'shop':
      return playInShop(change, phase, move);
    default:
      return refuse('This run is over.');
  }
}

export const rules: Rules<PourDecisions> = {
  id: 'pour-decisions',
  version: editions.newest.version,
  schemas: { setup: setupSchema, state: stateSchema, move: moveSchema },
  seats: () => 1,
  start: startRun,
  apply(state, _seat, move) {
    const change = new MoveDraft(state);
    return play(change, move) ?? change.finish();
  },
  waitingOn: ({ table }) => (table.phase.kind === 'over' ? [] : [0]),
  standing: ({ table }) => standingOf(table),
  undoable: ({ table }) => (table.setup.puzzle && !isSolved(table) ? table.bench.poured.length : 0),
  view: ({ table }) => table,
  viewEvent: (event) => event,
  imagine: (table, seed) => ({ table, streams: streamsOf(seed) }),
};
