import { isEqual } from 'es-toolkit';
import { CircleDot, Eraser, ShowerHead, Wind } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { keysOf } from '../../../../engine/core/arrays';
import { Choice } from '../../../../ui/controls/Choice';
import { Swatch } from '../../art/Swatch';
import { MATERIALS, SUBSTANCES, type MaterialId } from '../../rules/content/materials';
import type { Brush, Editor } from '../../workshop/editor';
import { STAMPS } from '../../workshop/stamps';
import css from '../styles/index.module.css';
import { StampShape } from './SandboxBeaker';
import { useMaterials } from './use-materials';
import own from './workshop.module.css';

const SHELVES = ['Materials', 'Apparatus'] as const;

interface ItemProps {
  readonly name: string;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
  readonly children: ReactNode;
}

function Item({ name, isChosen, onChoose, children }: ItemProps): ReactElement {
  return (
    <button type="button" aria-pressed={isChosen} className={own.item} onClick={onChoose}>
      <span aria-hidden>{children}</span>
      {name}
    </button>
  );
}

function hintFor(brush: Brush, material: MaterialId): string {
  if (brush.kind === 'stamp') return STAMPS[brush.id].text;
  const hints = {
    paint: MATERIALS[material].text,
    tap: 'Runs for ever with the last material chosen.',
    drain: 'Swallows whatever is loose.',
    erase: 'Removes anything, taps and drains too.',
    wind: 'Drag to throw whatever is loose.',
  };
  return hints[brush.kind];
}

/** What there is to paint with. */
export function Palette({ editor: { store } }: { editor: Editor }): ReactElement {
  const { brush, material } = useStore(store);
  const materials = useMaterials();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>('Materials');
  const missing = SUBSTANCES.length - materials.length;
  const brushProps = (other: Brush): Pick<ItemProps, 'isChosen' | 'onChoose'> => ({
    isChosen: isEqual(brush, other),
    onChoose: () => store.setState({ brush: other }),
  });

  return (
    <section aria-label="Palette" data-shelf={shelf} className={`${own.palette} ${css.paper}`}>
      <div className={own.tabs}>
        <Choice
          hideLabel
          label="Shelf"
          value={shelf}
          options={SHELVES.map((value) => ({ value, label: value }))}
          onChange={setShelf}
        />
      </div>
      <div className={own.shelves}>
        <div role="group" aria-label="Materials" className={own.materials}>
          <Item name="Erase" {...brushProps({ kind: 'erase' })}>
            <Eraser />
          </Item>
          <Item name="Wind" {...brushProps({ kind: 'wind' })}>
            <Wind />
          </Item>
          {materials.map((id) => (
            <Item
              key={id}
              name={MATERIALS[id].name}

              isChosen={brush.kind === 'paint' && id === material}
              onChoose={() => store.setState({ brush: { kind: 'paint' }, material: id })}
            >
              <Swatch material={id} />
            </Item>
          ))}
          {missing > 0 && <p className={own.missing}>{missing} more to find, by mixing these or in a run</p>}
        </div>
        <div role="group" aria-label="Apparatus" className={own.apparatus}>
          <Item
            name={`${MATERIALS[material].name} tap`}

            {...brushProps({ kind: 'tap' })}
          >
            <ShowerHead />
          </Item>
          <Item name="Drain" {...brushProps({ kind: 'drain' })}>
            <CircleDot />
          </Item>
          {keysOf(STAMPS).map((id) => (
            <Item key={id} name={STAMPS[id].name} {...brushProps({ kind: 'stamp', id })}>
              <svg viewBox="27 41 26 26" className={own.stamp}>
                <StampShape id={id} x={40} y={52} />
              </svg>
            </Item>
          ))}
        </div>
      </div>
      <p role="status" className={own.hint}>
        {hintFor(brush, material)}
      </p>
      <p className={`${own.hint} ${own.keyHint}`}>
        With the beaker in focus, the arrows move the brush and Space paints.
      </p>
    </section>
  );
}
