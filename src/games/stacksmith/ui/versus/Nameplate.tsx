import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Tooltip } from '../../../../ui/controls/Tooltip';
import { Emblem } from '../../art/Emblem';
import { ShapeArt } from '../../art/ShapeArt';
import { SHAPES } from '../../rules/content/shapes';
import { winsOf } from '../../rules/duel/standing';
import { useDuel } from '../live-context';
import { sigilFace } from '../parts/faces';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { weightText } from '../words';
import { draftedShapes } from './drafted-shapes';
import type { Duellist } from './seating';

/** A smith's name, and a gem for each round that they have won. */
export function Nameplate({ duellist: { seat, name } }: { duellist: Duellist }): ReactElement {
  const edition = useEdition();
  const wins = useDuel((duel) => winsOf(duel, seat));
  return (
    <div className={css.nameplate}>
      <h2 className={css.engraved}>
        <bdi>{name}</bdi>
      </h2>
      <span
        role="img"
        aria-label={`${wins} of ${edition.tuning.roundsToWin} rounds won`}
        className={css.nameplateWins}
      >
        {range(edition.tuning.roundsToWin).map((index) => (
          <i key={index} data-won={index < wins} />
        ))}
      </span>
    </div>
  );
}

/** The cards that a smith has drafted. */
export function Drafted({ seat }: { seat: number }): ReactElement {
  const edition = useEdition();
  const { sigils, loadout } = useDuel(({ sides }) => {
    const side = itemAt(sides, seat);
    return { sigils: side.sigils, loadout: side.loadout };
  });
  const cards = [
    ...sigils.map((id) => ({
      name: sigilFace(edition, id).title,
      text: sigilFace(edition, id).synergy,
      art: <Emblem id={id} />,
    })),
    ...loadout.relics.map((id) => ({ ...edition.relics[id], art: <Emblem id={id} /> })),
    ...draftedShapes(edition, loadout).map(({ shape, halves }) => ({
      name: `${SHAPES[shape].name} ×${weightText(halves)}`,
      text: edition.shapes[shape].job,
      art: <ShapeArt shape={shape} span={3} />,
    })),
  ];
  return (
    <ul aria-label="Drafted" className={css.drafted}>
      {cards.map(({ name, text, art }) => (
        <Tooltip key={name} text={`${name}: ${text}`}>
          <li>
            {art}
            <span>
              <b>{name}</b> <span>{text}</span>
            </span>
          </li>
        </Tooltip>
      ))}
    </ul>
  );
}
