import { ArrowRight, Dices, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { sayRefused } from '../../../../ui/feedback/notify';
import { PlayersOnly } from '../../../../ui/play/PlayersOnly';
import { experimentOf, kindOf } from '../../rules/content/experiments';
import { activeEffectsOf } from '../../rules/scoring/active-effects';
import {
  hasFreeSlot,
  hasFreeToolSlot,
  removalPrice,
  rerollPrice,
  whyNotBuy,
  whyNotRemove,
} from '../../rules/shop/shop';
import type { Shop } from '../../rules/state';
import { Card } from '../parts/Card';
import { DeckList } from '../parts/DeckDialog';
import { faceOf } from '../parts/faces';
import { Shelf } from '../parts/Shelf';
import { BossNote, Targets } from '../parts/Targets';
import css from '../styles/index.module.css';
import { Tutorial } from '../Tutorial';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';
import { adviceOn } from './advice';
import { PackDialog } from './PackDialog';

function Wares({ shop }: { shop: Shop }): ReactElement {
  const edition = useEdition();
  const { table, act, canAct } = useRun();
  return (
    <div role="group" aria-label="Wares" className={css.wares}>
      {shop.wares.map((ware, place) => {
        const face = faceOf(edition, ware.good);
        const lacksSlot = ware.good.kind === 'catalyst' && !hasFreeSlot(table);
        const lacksToolSlot = ware.good.kind === 'tool' && !hasFreeToolSlot(table);
        const notes = [
          adviceOn(table, ware.good),
          lacksSlot && 'Sell a catalyst to make room',
          lacksToolSlot && 'Use or sell a tool to make room',
        ];
        return (
          <div
            key={`${place} ${face.name}`}
            data-sold={ware.isSold || undefined}
            data-coach={ware.good.kind}
            className={css.ware}
          >
            <Card face={face} note={!ware.isSold && notes.filter(Boolean).join('. ')}>
              <Button
                className={css.price}
                aria-label={ware.isSold ? `${face.name} is sold` : `Buy ${face.name} for $${ware.price}`}
                aria-disabled={!canAct || whyNotBuy(table, ware) !== null}
                onClick={() => act({ type: 'buy', ware: place })}
              >
                {ware.isSold ? 'Sold' : `$${ware.price}`}
              </Button>
            </Card>
          </div>
        );
      })}
    </div>
  );
}

function RemovalDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { table, act } = useRun();
  const price = removalPrice(table);
  function remove(vial: number): void {
    onClose();
    act({ type: 'remove', vial });
  }
  return (
    <Dialog
      scrolls
      title={`Remove one vial for ${price === 0 ? 'free' : `$${price}`}`}
      width="wide"
      onClose={onClose}
    >
      <DeckList
        actionFor={(place, name) => (
          <Button aria-label={`Remove ${name}`} className="px-3" onClick={() => remove(place)}>
            <Trash2 />
          </Button>
        )}
      />
    </Dialog>
  );
}

export function ShopScreen({ shop }: { shop: Shop }): ReactElement {
  const edition = useEdition();
  const { table, act } = useRun();
  const [isRemoving, setRemoving] = useState(false);
  const { round, money } = table.run;
  const { interestCap } = activeEffectsOf(table).terms;
  const removal = removalPrice(table);
  const experiment = edition.experiments[experimentOf(round) - 1];
  const isFresh = experimentOf(round) !== experimentOf(round - 1);
  const noRemoval = whyNotRemove(table, shop);

  return (
    <div className={css.apothecary}>
      <section aria-label="Coming up" className={`${css.notebook} ${css.paper}`}>
        <h3 data-new={isFresh || undefined} className={css.prospect}>
          {experiment?.name ?? 'Endless'}{' '}
          <small>{experiment?.news ?? 'The targets climb ever faster.'}</small>
        </h3>
        <Targets table={table} />
        <BossNote table={table} />
        <p className={css.jotting}>
          {interestCap > 0 && (
            <>
              Each ${edition.tuning.dollarsPerInterest} that you keep earns <b className={css.opMoney}>$1</b>{' '}
              a round, up to ${interestCap}.{' '}
            </>
          )}
          Open a catalyst or a tool to sell it.
        </p>
      </section>
      <Shelf />
      <Tutorial className={css.shopCoach} />
      <Wares shop={shop} />
      <PlayersOnly>
        <div className={css.controls}>
          <Button aria-disabled={rerollPrice(table, shop) > money} onClick={() => act({ type: 'reroll' })}>
            <Dices />
            <span>
              Reroll <small>${rerollPrice(table, shop)}</small>
            </span>
          </Button>
          <Button
            aria-disabled={noRemoval !== null}
            onClick={() => (noRemoval ? sayRefused(noRemoval.refused) : setRemoving(true))}
          >
            <Trash2 />
            <span>
              Remove <small>a vial, {removal === 0 ? 'free' : `$${removal}`}</small>
            </span>
          </Button>
          <Button
            look="primary"
            data-focus-first
            className={css.mainControl}
            onClick={() => act({ type: 'leave' })}
          >
            <span>
              Next <small>{kindOf(round)} round</small>
            </span>
            <ArrowRight />
          </Button>
        </div>
      </PlayersOnly>
      {isRemoving && <RemovalDialog onClose={() => setRemoving(false)} />}
      {shop.opened && <PackDialog goods={shop.opened} />}
    </div>
  );
}
