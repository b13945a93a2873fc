import type { ReactElement } from 'react';
import { Picture } from '../../art/Picture';
import type { BuildingId } from '../../rules/content/buildings';
import { useEdition } from '../use-edition';
import { Bundle, CardText, Points } from './Amounts';
import { KindTag } from './kinds';

/** A building in full, for lists and panels. */
export function BuildingEntry({ id, earned = 0 }: { id: BuildingId; earned?: number }): ReactElement {
  const edition = useEdition();
  const { name, kind, cost, points, text } = edition.buildings[id];
  return (
    <div className="flex items-center gap-2 text-left text-sm leading-snug">
      <Picture of={id} className="size-14" />
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-display text-base leading-tight font-bold">{name}</span>
          <KindTag kind={kind} />
          <Bundle goods={cost} />
          <Points value={points + earned} className="ml-auto" />
        </p>
        <CardText text={text} />
      </div>
    </div>
  );
}
