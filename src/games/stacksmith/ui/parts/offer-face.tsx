import { ChevronsDown, ChevronsUp, Plus } from 'lucide-react';
import type { Edition } from '../../rules/editions/edition';
import { withOffer } from '../../rules/run/rewards';
import { cardOf } from '../../rules/well/bag';
import type { Loadout, Offer } from '../../rules/well/well';
import css from '../styles/index.module.css';
import { weightText } from '../words';
import { shapeFace, synergyOf, wareFace } from './faces';
import type { Face } from './faces';

const CHANGES = {
  add: { verb: 'Add', Seal: Plus, tone: '#f4bd4f' },
  boost: { verb: 'Boost', Seal: ChevronsUp, tone: '#5fc98a' },
  suppress: { verb: 'Suppress', Seal: ChevronsDown, tone: '#8fa3c9' },
};

/** A relic or a change to the bag, as it would suit one smith. */
export function offerFace(edition: Edition, loadout: Loadout, offer: Offer): Face {
  const { name, build } = offer.type === 'relic' ? edition.relics[offer.relic] : edition.shapes[offer.shape];
  const synergy = synergyOf(edition, loadout, build, name);
  if (offer.type === 'relic') return { ...wareFace(edition, offer), synergy };

  const { verb, Seal, tone } = CHANGES[offer.type];
  const [now, then] = [loadout, withOffer(loadout, offer)].map(({ cards }) =>
    weightText(cardOf(cards, offer.shape)?.halves ?? 0),
  );
  const face = shapeFace(edition, offer.shape, `${now} → ${then} per bag`);
  const art = (
    <>
      {face.art}
      <Seal className={css.cardSeal} strokeWidth={3.5} />
    </>
  );
  const changed = { ...face, title: `${verb} ${name}`, art, tone };
  if (offer.type !== 'suppress') return { ...changed, synergy };
  return { ...changed, text: 'Draw it less often, and every other shape more.', drawback: undefined };
}
