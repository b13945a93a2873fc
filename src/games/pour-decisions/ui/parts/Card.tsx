import type { ReactElement, ReactNode } from 'react';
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
    <article aria-label={face.name} data-tone={face.tone} className="pd-card">
      <span className="card-picture">{face.picture}</span>
      <div className="card-words">
        <h3>
          {face.name} <small>{face.kind}</small>
        </h3>
        <p>
          <Prose text={face.text} />
        </p>
        <div className="card-foot">
          {face.icons}
          {note && <em>{note}</em>}
        </div>
      </div>
      {children}
    </article>
  );
}
