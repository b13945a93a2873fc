import { memo } from 'react';
import type { ReactElement } from 'react';
import { MARKS } from '../../art/reaction-marks';
import type { ReactionId } from '../../rules/content/reactions';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

/** A reaction's icon on its colour. */
export const Mark = memo(function Mark({ id }: { id: ReactionId }): ReactElement {
  const edition = useEdition();
  const { Icon, colour } = MARKS[id];
  const { name } = edition.reactions[id];
  return (
    <span role="img" aria-label={name} title={name} className={css.mark} style={{ background: colour }}>
      <Icon aria-hidden />
    </span>
  );
});

export function MarkRow({ reactions }: { reactions: readonly ReactionId[] }): ReactElement {
  return (
    <span className={css.iconRow}>
      {reactions.map((id) => (
        <Mark key={id} id={id} />
      ))}
    </span>
  );
}
