import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { ClanFace } from '../../art/ClanFace';
import { Picture } from '../../art/Picture';
import { countOf } from '../../rules/goods';
import type { PublicState } from '../../rules/schemas';
import { clanName } from '../narration';
import { Bundle, Points } from '../parts/Amounts';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

/** The latest feast: what each clan owed, what it ate, and who went hungry. */
export function FeastDialog({ table, onClose }: { table: PublicState; onClose: () => void }): ReactElement {
  const edition = useEdition();
  const meals = table.log.filter((line) => line.type === 'feast').slice(-table.clans.length);
  const footer = (
    <Button look="primary" data-focus-first onClick={onClose}>
      Clear the table
    </Button>
  );
  return (
    <Dialog opensByItself scrolls title="The feast" footer={footer} onClose={onClose}>
      <div className={`${css.night} mb-2 flex items-end justify-center px-2 pt-2 short:hidden`}>
        {table.clans.map(({ id }, seat) => (
          <Picture key={id} of={id} className={`size-14 min-w-0 shrink! ${seat % 2 ? 'order-last' : ''}`} />
        ))}
        <Picture of="feastHall" className="size-28" />
      </div>
      <ul className="grid gap-1 text-sm short:grid-cols-2">
        {meals.map(({ seat, paid, short }) => (
          <li key={seat} className="flex items-center gap-2 rounded-xl bg-page px-2 py-1 leading-tight">
            <ClanFace clan={itemAt(table.clans, seat).id} className="size-8" />
            <span className="grow">
              <b className="block font-extrabold">{clanName(table, seat)}</b>
              Owed {countOf(paid) + short}, ate {countOf(paid) > 0 ? <Bundle goods={paid} /> : 'nothing'}
            </span>
            {short > 0 ? (
              <span className="font-extrabold whitespace-nowrap text-danger">
                Hungry <Points value={-short * edition.tuning.hungerPenalty} />
              </span>
            ) : (
              <b className="font-extrabold whitespace-nowrap text-[#35633f]">Well fed</b>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
