import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { screenSize } from '../../../../ui/screen-size';
import { Emblem } from '../../art/Emblem';
import type { Run } from '../../rules/state';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { Card } from './Card';
import { wareFace } from './faces';

/** How many cards a phone shows without scrolling. */
const MOST_ON_PHONE = 2;

/** The run's relics and upgrades. A phone shows all their emblems, and the card of the chosen one. */
export function GearCards({ run }: { run: Run }): ReactElement {
  const edition = useEdition();
  const isRoomy = useStore(screenSize, ({ isLarge, isShort }) => isLarge && !isShort);
  const [chosen, setChosen] = useState(0);
  const gear = [
    ...run.relics.map((id) => ({ id, face: wareFace(edition, { type: 'relic', relic: id }) })),
    ...run.upgrades.map((id) => ({ id, face: wareFace(edition, { type: 'upgrade', upgrade: id }) })),
  ];
  const showsAll = isRoomy || gear.length <= MOST_ON_PHONE;
  const cards = showsAll ? gear : gear.slice(chosen, chosen + 1);
  return (
    <>
      {!showsAll && (
        <div data-rapid className="flex flex-wrap gap-0.5">
          {gear.map(({ id, face }, index) => (
            <button
              key={id}
              type="button"
              aria-label={face.title}
              aria-pressed={index === chosen}
              className="size-10 rounded-lg bg-page p-1.5 ring-accent ring-inset aria-pressed:ring-2"
              onClick={() => setChosen(index)}
            >
              <Emblem id={id} />
            </button>
          ))}
        </div>
      )}
      <ul aria-live="polite" className={showsAll ? `${css.cardList} empty:hidden` : ''}>
        {cards.map(({ id, face }) => (
          <Card key={id} face={face} />
        ))}
      </ul>
    </>
  );
}
