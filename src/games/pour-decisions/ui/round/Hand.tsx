import { RefreshCw } from 'lucide-react';
import { memo, type ReactElement, useMemo } from 'react';
import { faceOfVial } from '../parts/faces';
import { Prose } from '../parts/Prose';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { usePourProgress } from '../use-run';
import type { Aiming } from './use-aiming';
import { useHeldVials } from './use-held-vials';

/** Words that are wider than a narrow card. Each breaks only if a line of its own is too short. */
const BREAKABLE: Partial<Record<string, string>> = {
  Gunpowder: 'Gun\u00adpowder',
  Quicksilver: 'Quick\u00adsilver',
};

function VialName({ name }: { name: string }): ReactElement {
  return (
    <strong>
      {name.split(/( )/).map((word, place) => (
        <span key={place} className={BREAKABLE[word] && 'inline-block'}>
          {BREAKABLE[word] ?? word}
        </span>
      ))}
    </strong>
  );
}

const VialFace = memo(function VialFace({ face }: { face: ReturnType<typeof faceOfVial> }): ReactElement {
  return (
    <>
      {face.picture}
      <VialName name={face.name} />
      <span className={css.vialText}>
        <Prose text={face.text} />
      </span>
      {face.icons}
    </>
  );
});

interface Props extends Pick<Aiming, 'place' | 'marked'> {
  readonly onPick: (place: number) => void;
}

export const Hand = memo(function Hand({ place, marked, onPick }: Props): ReactElement {
  const edition = useEdition();
  const held = useHeldVials();
  const vials = useMemo(
    () => held.map(({ vial, partners }) => ({ vial, face: faceOfVial(edition, vial, partners) })),
    [edition, held],
  );
  const inUse = usePourProgress(({ entry }) => entry?.moment.vial.serial);
  return (
    <div role="group" aria-label="Hand" className={css.vials}>
      {vials.map(({ vial, face }, index) => {
        const isMarked = marked?.includes(index) ?? false;
        return (
          <button
            key={vial.serial}
            type="button"
            data-vial
            aria-label={`${face.name}. ${face.text}`}
            aria-pressed={marked ? isMarked : index === place}
            data-chosen={index === place || undefined}
            data-marked={isMarked || undefined}
            data-in-use={vial.serial === inUse || undefined}
            className={`${css.vialCard} ${css.paper}`}
            onClick={() => onPick(index)}
          >
            <VialFace face={face} />
            <kbd aria-hidden>{index + 1}</kbd>
            {vial.quantity !== edition.tuning.quantity.ordinary && <small>{vial.quantity}</small>}
            {isMarked && <RefreshCw aria-hidden className={css.vialStamp} />}
          </button>
        );
      })}
    </div>
  );
});
