import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { sayRefused } from '../../../../ui/feedback/notify';
import { Portrait } from '../../art/Portrait';
import { ShapeArt } from '../../art/ShapeArt';
import { isSmithOpen, profile } from '../../progress';
import { SHAPE_IDS } from '../../rules/content/shapes';
import type { SmithId } from '../../rules/content/smiths';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

interface Props {
  readonly label: string;
  readonly value: SmithId;
  /** Online, all four are open. */
  readonly opensAll?: boolean;
  readonly onChange: (smith: SmithId) => void;
}

export function SmithPicker({ label, value, opensAll, onChange }: Props): ReactElement {
  const edition = useEdition();
  const earned = useStore(profile, ({ smiths }) => smiths);
  const { text, ability, bag } = edition.smiths[value];
  return (
    <div role="group" aria-label={label} className={css.smithPicker}>
      {edition.pools.smiths.map((id) => {
        const { name, feat } = edition.smiths[id];
        const isOpen = opensAll || isSmithOpen(edition, id, earned);
        return (
          <button
            key={id}
            type="button"
            aria-pressed={id === value}
            onClick={() => (isOpen ? onChange(id) : sayRefused(`To open the ${name}: ${feat?.text}`))}
          >
            <Portrait figure={id} className={isOpen ? '' : 'opacity-40 grayscale'} />
            {!isOpen && <Lock role="img" aria-label="Locked" />}
            {name}
          </button>
        );
      })}
      <p>
        <span aria-hidden className="flex justify-center gap-1">
          {SHAPE_IDS.filter((shape) => bag[shape]).map((shape) => (
            <ShapeArt key={shape} shape={shape} className="h-[1.6em] w-[2.2em] min-w-0" />
          ))}
        </span>
        {text} <b>{ability.name}</b>, every {ability.lines} lines: {ability.text}
      </p>
    </div>
  );
}
