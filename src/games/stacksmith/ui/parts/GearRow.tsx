import type { ReactElement } from 'react';
import { Tooltip } from '../../../../ui/controls/Tooltip';
import { Emblem } from '../../art/Emblem';
import type { Loadout } from '../../rules/well/well';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

/** The run's relics and upgrades. The Bag dialog has their cards. */
export function GearRow({ run, className = '' }: { run: Loadout; className?: string }): ReactElement {
  const edition = useEdition();
  const gear = [
    ...run.relics.map((id) => ({ id, ...edition.relics[id] })),
    ...run.upgrades.map((id) => ({ id, ...edition.upgrades[id] })),
  ];
  return (
    <ul aria-label="Gear" className={`gap-[0.25em] ${className}`}>
      {gear.map(({ id, name, text, price }) => (
        <Tooltip key={id} text={`${name}: ${text}${typeof price === 'string' ? ` ${price}` : ''}`}>
          <li className={`${css.plate} w-[2.4em] shrink-0 p-[0.2em]`}>
            <span className="sr-only">{name}</span>
            <Emblem id={id} />
          </li>
        </Tooltip>
      ))}
    </ul>
  );
}
