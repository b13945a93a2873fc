import { bestBy, itemAt, range } from '../../../engine/core/arrays';
import type { Rng } from '../../../engine/core/rng';
import { LAST_ROUND } from '../rules/content/experiments';
import { modifiersOf } from '../rules/content/vials';
import type { Move } from '../rules/game';
import { kitOf } from '../rules/kit';
import { DOLLARS_PER_INTEREST } from '../rules/round';
import { hasFreeSlot, rerollPrice, sellPrice, whyNotBuy, whyNotRemove } from '../rules/shop';
import type { Shop, Table } from '../rules/state';
import { Appraiser, DOLLAR_WORTH } from './appraising';
import type { Taste } from './appraising';

export interface Thrift extends Taste {
  /** The most rerolls that it will pay for in one shop. */
  readonly rerolls: number;
  /** It rerolls only if that leaves it this much. */
  readonly reserve: number;
}

/** What it expects from one weak vial fewer. */
const REMOVAL_WORTH = 0.04;

interface Option {
  readonly move: Move;
  /** Its worth, less that of its price. */
  readonly margin: number;
}

/** Money beyond what earns interest is cheap, and in the last shops it has no other use. */
function costOf(table: Table, price: number): number {
  const { money, round } = table.run;
  const idle = Math.max(0, Math.min(price, money - kitOf(table).terms.interestCap * DOLLARS_PER_INTEREST));
  const future = Math.max(0.05, Math.min(1, (LAST_ROUND - round) / 6));
  return (price - idle * 0.7) * DOLLAR_WORTH * future;
}

function purchases(table: Table, shop: Shop, appraiser: Appraiser): Option[] {
  const { money, catalysts } = table.run;
  const worths = hasFreeSlot(table) ? [] : catalysts.map(({ id }) => appraiser.worthOfHeld(id));
  const weakest = worths.indexOf(Math.min(...worths));
  return shop.wares.flatMap((ware, place): Option[] => {
    if (ware.isSold) return [];
    if (!whyNotBuy(table, ware)) {
      const margin = appraiser.worthOf(ware.good) - costOf(table, ware.price);
      return [{ move: { type: 'buy', ware: place }, margin }];
    }
    if (ware.good.kind !== 'catalyst' || weakest < 0) return [];
    const price = ware.price - sellPrice(itemAt(catalysts, weakest));
    if (price > money) return [];
    const gain = (1 + appraiser.worthOf(ware.good)) / (1 + Math.max(0, itemAt(worths, weakest))) - 1;
    return [{ move: { type: 'sell', catalyst: weakest }, margin: gain - costOf(table, price) }];
  });
}

function removal(table: Table, shop: Shop, appraiser: Appraiser): Option[] {
  if (whyNotRemove(table, shop)) return [];
  const { deck } = table.run;
  const vial = bestBy(range(deck.length), (place) => {
    const each = itemAt(deck, place);
    return -appraiser.fondnessFor(each.material) - modifiersOf(each).length;
  });
  const margin = REMOVAL_WORTH - costOf(table, kitOf(table).terms.removalPrice);
  return [{ move: { type: 'remove', vial }, margin }];
}

export function shrewdMove(table: Table, shop: Shop, thrift: Thrift): Move {
  const appraiser = new Appraiser(table, thrift);
  const { opened } = shop;
  if (opened) {
    return {
      type: 'pick',
      good: bestBy(range(opened.length), (place) => appraiser.worthOf(itemAt(opened, place))),
    };
  }
  const mayReroll =
    shop.rerolls < thrift.rerolls && table.run.money - rerollPrice(table, shop) >= thrift.reserve;
  const fallback: Option = { move: { type: mayReroll ? 'reroll' : 'leave' }, margin: 0 };
  const options = [fallback, ...purchases(table, shop, appraiser), ...removal(table, shop, appraiser)];
  return bestBy(options, ({ margin }) => margin).move;
}

export function randomShopMove(table: Table, shop: Shop, rng: Rng): Move {
  if (shop.opened) return { type: 'pick', good: rng.between(0, shop.opened.length - 1) };
  const moves = shop.wares.flatMap((ware, place): Move[] =>
    whyNotBuy(table, ware) ? [] : [{ type: 'buy', ware: place }],
  );
  return rng.pick([...moves, { type: 'leave' }]);
}
