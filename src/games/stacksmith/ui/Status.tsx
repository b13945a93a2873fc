import { ShoppingBag } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/controls/Button';
import { FIGHTS } from '../rules/map';
import { depthOf } from '../rules/pressure';
import { standingOf } from '../rules/standing';
import { Money } from './parts/Money';
import { useShown } from './play-context';

export function Status({ onInspect }: { onInspect: () => void }): ReactElement {
  const { number, money } = useShown(({ table, board }) => ({
    number: board ? depthOf(table) + 1 : standingOf(table).progress,
    money: table.run.money + (board?.fight.earned ?? 0),
  }));
  return (
    <div className="flex items-center gap-x-3 whitespace-nowrap max-sm:justify-between">
      <p className="font-display text-xl leading-none font-bold">
        {number > FIGHTS ? 'Boss' : `Fight ${number}/${FIGHTS}`}
      </p>
      <Money amount={money} />
      <Button look="quiet" data-coach="bag" className="gap-1.5 px-2" onClick={onInspect}>
        <ShoppingBag /> Bag
      </Button>
    </div>
  );
}
