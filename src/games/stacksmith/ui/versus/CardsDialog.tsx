import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Dialog } from '../../../../ui/controls/Dialog';
import { useDuel, useLivePlay } from '../live-context';
import { Card } from '../parts/Card';
import { shapeFace, sigilFace, wareFace } from '../parts/faces';
import { OddsStrip } from '../parts/Odds';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { draftedShapes } from './drafted-shapes';
import { duellistsOf } from './seating';
import type { Duellist } from './seating';

function Hand({ duellist: { seat, name, colour } }: { duellist: Duellist }): ReactElement {
  const edition = useEdition();
  const sigils = useDuel(({ sides }) => itemAt(sides, seat).sigils);
  const loadout = useDuel(({ sides }) => itemAt(sides, seat).loadout);
  const faces = [
    ...sigils.map((id) => sigilFace(edition, id)),
    ...loadout.relics.map((relic) => wareFace(edition, { type: 'relic', relic })),
    ...draftedShapes(edition, loadout).map(({ shape }) => shapeFace(edition, shape)),
  ];
  return (
    <section className="grid content-start gap-2">
      <h3 className={`${css.engraved} text-2xl`} style={{ color: colour }}>
        <bdi>{name}</bdi>
      </h3>
      <OddsStrip before={loadout.cards} after={loadout.cards} />
      {faces.length === 0 && <p className="text-sm text-muted">Nothing has been drafted yet.</p>}
      <ul className={css.cardList}>
        {faces.map((face) => (
          <Card key={face.title} face={face} />
        ))}
      </ul>
    </section>
  );
}

/** Each smith's odds, and the cards that they have drafted. */
export function CardsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { match } = useLivePlay();
  return (
    <Dialog isReading title="Cards and odds" width="wide" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {duellistsOf(match).map((duellist) => (
          <Hand key={duellist.seat} duellist={duellist} />
        ))}
      </div>
    </Dialog>
  );
}
