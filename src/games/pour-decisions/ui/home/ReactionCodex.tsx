import type { ReactElement } from 'react';
import { Section } from '../../../../ui/controls/Section';
import { BottlePicture } from '../../art/Bottle';
import { useCareer } from '../../progress';
import { MATERIALS } from '../../rules/content/materials';
import type { MaterialId } from '../../rules/content/materials';
import { FAMILIES, FAMILY_IDS, REACTION_IDS, reactionsIn } from '../../rules/content/reactions';
import type { ReactionId } from '../../rules/content/reactions';
import { chipsFor } from '../../rules/scoring/pour-facts';
import { Mark } from '../parts/Mark';
import css from '../styles/index.module.css';
import codexCss from '../styles/codex.module.css';
import { useEdition } from '../use-edition';

const TYPICAL_CELLS = 100;

/** One side of an equation: a bottle of its first material, and the names of all that would do. */
function Term({ ids }: { ids: readonly MaterialId[] }): ReactElement {
  const [first] = ids;
  return (
    <span>
      {first ? <BottlePicture vial={{ material: first }} /> : <b>?</b>}
      {ids.map((id) => MATERIALS[id].name.toLowerCase()).join(' / ')}
    </span>
  );
}

/** A reaction that has not been seen gives away one of its two sides, as a lead to follow. */
function Recipe({ id, isFound }: { id: ReactionId; isFound: boolean }): ReactElement {
  const edition = useEdition();
  const { name, actors, targets, makes, dregs, worth } = edition.reactions[id];
  const product = makes === 'air' ? dregs : makes;
  return (
    <li data-unknown={!isFound || undefined} className={codexCss.recipe}>
      <Mark id={id} />
      <strong>
        {name} {isFound && <small className={css.opChips}>{chipsFor(worth, TYPICAL_CELLS)} chips</small>}
      </strong>
      <p className={codexCss.equation}>
        <Term ids={actors} /> + <Term ids={isFound ? targets : []} /> →{' '}
        <Term ids={isFound && product ? [product] : []} />
      </p>
    </li>
  );
}

export function ReactionCodex(): ReactElement {
  const { found, isAllOpen } = useCareer();
  const isFound = (id: ReactionId): boolean => isAllOpen || found.includes(`reaction:${id}`);
  return (
    <>
      <p className="text-sm text-muted">
        {REACTION_IDS.filter(isFound).length} of {REACTION_IDS.length} discovered. Chips are for{' '}
        {TYPICAL_CELLS} cells.
      </p>
      {FAMILY_IDS.map((family) => (
        <Section key={family} title={FAMILIES[family]}>
          <ul className={css.labelList}>
            {reactionsIn(family).map((id) => (
              <Recipe key={id} id={id} isFound={isFound(id)} />
            ))}
          </ul>
        </Section>
      ))}
    </>
  );
}
