import { RefreshCw } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { codeOf, SUBSTANCES } from '../../rules/content/materials';
import type { MaterialId } from '../../rules/content/materials';
import { kitOf } from '../../rules/kit';
import { unpackGrid } from '../../rules/sand/grid';
import type { Table, Vial } from '../../rules/state';
import { faceOfVial } from '../parts/faces';
import { Prose } from '../parts/Prose';
import { useAct, usePlay } from '../play-context';
import type { Aiming } from './use-aiming';

/** For a vial, what it would react with among the materials in the beaker now. */
function partnersIn(table: Table): (vial: Vial) => MaterialId[] {
  const kit = kitOf(table);
  const { chemistry } = kit;
  const present = new Set(unpackGrid(table.bench.grid));
  return (vial) => {
    const poured = codeOf(kit.jetOf(vial, table.bench.poured.length).material);
    return SUBSTANCES.filter(
      (other) => present.has(codeOf(other)) && chemistry.between(poured, codeOf(other)),
    );
  };
}

export function Hand({ aiming }: { aiming: Aiming }): ReactElement {
  const { table } = usePlay();
  const { place, marked } = aiming;
  const partnersOf = useMemo(() => partnersIn(table), [table]);
  const inUse = useAct(({ entry }) => entry?.moment.vial.serial);
  return (
    <div role="group" aria-label="Hand" className="hand">
      {table.bench.hand.map((vial, index) => {
        const { name, text, picture, icons } = faceOfVial(vial, partnersOf(vial));
        const isMarked = marked?.includes(index) ?? false;
        return (
          <button
            key={vial.serial}
            type="button"
            data-vial
            aria-label={`${name}. ${text}`}
            aria-pressed={marked ? isMarked : index === place}
            data-chosen={index === place || undefined}
            data-marked={isMarked || undefined}
            data-in-use={vial.serial === inUse || undefined}
            className="vial-card paper"
            onClick={() => (marked ? aiming.toggleMark(index) : aiming.choose(index))}
          >
            {picture}
            <strong>{name}</strong>
            <span className="vial-text">
              <Prose text={text} />
            </span>
            {icons}
            {isMarked && <RefreshCw aria-hidden className="vial-stamp" />}
          </button>
        );
      })}
    </div>
  );
}
