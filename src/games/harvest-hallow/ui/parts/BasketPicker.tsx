import { sum } from 'es-toolkit';
import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { isRefusal } from '../../../../engine/core/contract';
import { Button } from '../../../../ui/controls/Button';
import { sayRefused } from '../../../../ui/feedback/notify';
import { GoodIcon } from '../../art/GoodIcon';
import type { Stall } from '../../rules/content/cards';
import { describeAmount, GOOD_NAMES, WARES } from '../../rules/goods';
import type { Goods, Ware } from '../../rules/goods';
import { EMPTY_BASKET, tradeAt } from '../../rules/placing';
import type { Basket } from '../../rules/schemas';

interface Props {
  readonly stall: Stall;
  readonly basket: Basket;
  /** The clan's goods, with what the place itself gives. */
  readonly held: Goods;
  readonly onChange: (basket: Basket) => void;
}

export function BasketPicker({ stall, basket, held, onChange }: Props): ReactElement {
  function change(ware: Ware, by: number): void {
    const next = { ...basket, [ware]: basket[ware] + by };
    const trade = tradeAt(stall, next, held);
    const isUndoing = Math.abs(next[ware]) < Math.abs(basket[ware]);
    if (isRefusal(trade) && !isUndoing) sayRefused(trade.refused);
    else onChange(next);
  }

  if (stall.limit === 1) {
    return (
      <div role="group" aria-label="Goods" className="grid grid-cols-4 gap-1">
        {WARES.map((ware) => (
          <Button
            key={ware}
            look={basket[ware] > 0 ? 'primary' : 'plain'}
            aria-pressed={basket[ware] > 0}
            className="flex-col gap-0 px-0 py-0.5 text-xs"
            onClick={() => onChange({ ...EMPTY_BASKET, [ware]: 1 })}
          >
            <GoodIcon good={ware} isDecoration /> {GOOD_NAMES[ware]}
          </Button>
        ))}
      </div>
    );
  }

  const used = sum(WARES.map((ware) => Math.abs(basket[ware])));
  const [fewer, more] = stall.isMarket ? ['Sell', 'Buy'] : ['Put back', 'Take'];
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-1 short:gap-x-1.5">
      <p className="col-span-2 text-xs font-extrabold text-muted">
        {used} of {stall.limit}{' '}
        {stall.isMarket ? `trades. You have ${describeAmount(held.coins, 'coins')} to spend.` : 'taken'}
      </p>
      {WARES.map((ware) => (
        <div key={ware} className="flex items-center justify-between rounded-xl bg-page">
          <Button
            aria-label={`${fewer} ${GOOD_NAMES[ware]}`}
            disabled={!stall.isMarket && basket[ware] === 0}
            className="size-10 min-h-10 shrink-0 p-0 text-sm"
            onClick={() => change(ware, -1)}
          >
            {stall.isMarket ? fewer : <Minus />}
          </Button>
          <output className="flex flex-col items-center text-xs leading-none font-extrabold">
            <GoodIcon good={ware} className="size-5" />
            {held[ware]}
            {basket[ware] !== 0 && `›${held[ware] + basket[ware]}`}
          </output>
          <Button
            aria-label={`${more} ${GOOD_NAMES[ware]}`}
            className="size-10 min-h-10 shrink-0 bg-[#a8d5ba] p-0 text-sm"
            onClick={() => change(ware, 1)}
          >
            {stall.isMarket ? more : <Plus />}
          </Button>
        </div>
      ))}
    </div>
  );
}
