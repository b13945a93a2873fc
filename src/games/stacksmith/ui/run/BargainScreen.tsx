import { difference } from 'es-toolkit';
import type { ReactElement } from 'react';
import { isRefusal } from '../../../../engine/core/contract';
import { Button } from '../../../../ui/controls/Button';
import type { RelicId } from '../../rules/content/relics';
import { tradeOf } from '../../rules/run/bargain';
import type { BargainOffer, Table } from '../../rules/state';
import { useDecide } from '../live-context';
import { Card } from '../parts/Card';
import { shapeFace, wareFace, type Face } from '../parts/faces';
import { OddsStrip } from '../parts/Odds';
import { Page } from '../parts/Page';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
export function BargainScreen({ table, offer }: { table: Table; offer: BargainOffer }): ReactElement {
  const edition = useEdition();
  const decide = useDecide();
  const { name, gain, cost, offersShape } = edition.bargains[offer.id];
  const trade = tradeOf(table, offer);
  const { run } = table;
  const after = isRefusal(trade) ? run : trade.run;
  const relicFace = (relic: RelicId): Face => wareFace(edition, { type: 'relic', relic });
  const gained = [...offer.relics.map(relicFace), ...(offersShape ? [shapeFace(edition, offer.shape)] : [])];
  const changes = [
    after.money !== run.money && `Money: $${run.money} → $${after.money}`,
    after.scars !== run.scars && `Scars: ${run.scars} → ${after.scars}`,
  ];

  const footer = (
    <>
      <Button data-focus-first onClick={() => decide({ type: 'skip' })}>
        Walk on
      </Button>
      <Button
        look="primary"
        aria-disabled={isRefusal(trade)}
        onClick={() => decide({ type: 'take', offer: 0 })}
      >
        Strike the bargain
      </Button>
    </>
  );
  return (
    <Page title={name} emblem="bargain" footer={footer}>
      <div className={`${css.terms} ${css.plate}`}>
        <p>{gain}</p>
        <p className="text-danger">{cost}</p>
        <small>{isRefusal(trade) ? trade.refused : changes.filter(Boolean).join(' · ')}</small>
      </div>
      <ul aria-label="At stake" className={`${css.hand} empty:hidden`}>
        {gained.map((face) => (
          <Card key={face.title} face={face} footer="You gain" />
        ))}
        {difference(run.relics, after.relics).map((relic) => (
          <Card key={relic} isFaded face={relicFace(relic)} footer="You lose" />
        ))}
      </ul>
      {after.cards !== run.cards && <OddsStrip before={run.cards} after={after.cards} />}
    </Page>
  );
}
