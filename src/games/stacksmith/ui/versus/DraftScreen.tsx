import { useEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Button } from '../../../../ui/controls/Button';
import { sayRefused } from '../../../../ui/feedback/notify';
import { Portrait } from '../../art/Portrait';
import type { Draft, DraftCard, Duel } from '../../rules/duel/state';
import type { Edition } from '../../rules/editions/edition';
import { withOffer } from '../../rules/run/rewards';
import type { Loadout } from '../../rules/well/well';
import { useDecide, useLivePlay } from '../live-context';
import { GoAlone } from '../online/GoAlone';
import { ChoiceCard } from '../parts/Card';
import { sigilFace } from '../parts/faces';
import type { Face } from '../parts/faces';
import { OddsChange } from '../parts/Odds';
import { offerFace } from '../parts/offer-face';
import { Stamp } from '../parts/Stamp';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { labelOfSeat } from '../words';
import { Drafted, Nameplate } from './Nameplate';
import { picksToCome } from './picks-to-come';
import { duellistAt, duellistsOf } from './seating';
import type { Duellist } from './seating';

function faceOf(edition: Edition, loadout: Loadout, card: DraftCard, isTaken: boolean): Face {
  if (card.type === 'sigil') return sigilFace(edition, card.sigil);
  const face = offerFace(edition, loadout, card);
  // The weights before and after mean nothing once the change has been made.
  return isTaken ? { ...face, tag: card.type === 'relic' ? face.tag : 'Bag', synergy: undefined } : face;
}

function Odds({ loadout, card }: { loadout: Loadout; card: DraftCard }): ReactElement | null {
  if (card.type === 'sigil' || card.type === 'relic') return null;
  return (
    <>
      <span className="text-muted">Odds </span>
      <OddsChange before={loadout.cards} after={withOffer(loadout, card).cards} shape={card.shape} />
    </>
  );
}

function Drafter({ duellist, isPicking }: { duellist: Duellist; isPicking: boolean }): ReactElement {
  return (
    <section
      aria-label={duellist.name}
      className={css.drafter}
      data-picking={isPicking}
      style={{ '--smith': duellist.colour }}
    >
      <Portrait figure={duellist.figure} mood={isPicking ? 'idle' : 'still'} />
      <Nameplate duellist={duellist} />
      <Drafted seat={duellist.seat} />
    </section>
  );
}

export function DraftScreen({ duel, draft: { offers, turns } }: { duel: Duel; draft: Draft }): ReactElement {
  const edition = useEdition();
  const { match } = useLivePlay();
  const decide = useDecide();
  const [selected, select] = useState<number | null>(null);
  const picker = duellistAt(match, itemAt(turns, 0));
  const canPick = match.seats.includes(picker.seat);
  const { loadout } = itemAt(duel.sides, canPick ? picker.seat : (match.seats[0] ?? picker.seat));
  const chosen = offers[selected ?? -1];
  const hand = useRef<HTMLDivElement>(null);

  function take(offer: number): void {
    const { takenBy } = itemAt(offers, offer);
    if (takenBy === null) decide({ type: 'take', offer });
    else sayRefused(`${labelOfSeat(match, takenBy)} took that card.`);
  }

  // Keys that were on a card when it was taken move on to a free one.
  useEffect(() => {
    if (!hand.current?.querySelector('[data-faded=true]:focus-visible')) return;
    hand.current.querySelector<HTMLElement>('[data-faded=false]')?.focus();
  }, [offers]);

  return (
    <section aria-label="Draft" className={`${css.runPage} ${css.draft}`}>
      <header style={{ '--smith': picker.colour }}>
        <h2 aria-live="polite" className={css.engraved}>
          {picker.isYou ? (
            'Your pick'
          ) : (
            <>
              <bdi>{picker.name}</bdi> picks
            </>
          )}
        </h2>
        <p className={css.draftOrder}>
          {duel.results.length === 0 && (
            <span>
              Clears deal damage, and every {edition.tuning.rowCost.first} sends your rival a row of
              junk.{' '}
            </span>
          )}
          <bdi>{picksToCome(turns.slice(1), (seat) => labelOfSeat(match, seat).replace(/^You$/, 'you'))}</bdi>
        </p>
      </header>
      {duellistsOf(match).map((duellist) => (
        <Drafter key={duellist.seat} duellist={duellist} isPicking={duellist.seat === picker.seat} />
      ))}
      <div className={css.runPageBody}>
        <div ref={hand} role="group" aria-label="Cards" className={css.hand}>
          {offers.map(({ card, takenBy }, index) => (
            <ChoiceCard
              key={index}
              face={faceOf(edition, loadout, card, takenBy !== null)}
              footer={takenBy === null && 'shape' in card && <Odds loadout={loadout} card={card} />}
              stamp={takenBy !== null && <Stamp seat={takenBy} />}
              isFaded={takenBy !== null}
              isSelected={index === selected && takenBy === null}
              onSelect={() => select(index)}
              onConfirm={() => take(index)}
            />
          ))}
        </div>
      </div>
      {match.seats.length > 0 && (
        <footer>
          <GoAlone />
          <Button disabled={!canPick} onClick={() => decide({ type: 'skip' })}>
            Pass
          </Button>
          <Button
            look="primary"
            disabled={!canPick || chosen?.takenBy !== null}
            onClick={() => take(selected ?? 0)}
          >
            {chosen?.takenBy === null
              ? `Take ${faceOf(edition, loadout, chosen.card, false).title}`
              : 'Pick a card'}
          </Button>
        </footer>
      )}
    </section>
  );
}
