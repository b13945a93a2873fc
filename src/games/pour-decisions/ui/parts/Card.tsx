import type { ReactElement, ReactNode } from 'react';
import css from '../styles/index.module.css';
import type { Face } from './faces';
import { Prose } from './Prose';

interface Props {
  readonly face: Face;
  /** A line under the text, such as what a catalyst has stored up. */
  readonly note?: ReactNode;
  /** The card's button. */
  readonly children?: ReactNode;
}

export function Card({ face, note, children }: Props): ReactElement {
  return (
    <article aria-label={face.name} data-tone={face.tone} className={css.card}>
      <span className={css.cardPicture}>{face.picture}</span>
      <div className={css.cardWords}>
        <h3>
          {face.name}{' '}
          <small>
            {face.kind}
            {face.archetype && <span> · {face.archetype}</span>}
          </small>
        </h3>
        <p>
          <Prose text={face.text} />
        </p>{' '}
        <div data-archetype={face.archetype} className={css.cardFoot}>
          {face.icons} {note && <em>{note}</em>}
        </div>
      </div>
      {children}
    </article>
  );
}
