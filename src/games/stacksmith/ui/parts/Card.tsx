import type { ReactElement, ReactNode } from 'react';
import { useChoosing } from './choosing';
import type { Choosing } from './choosing';
import type { Face } from './faces';
import './card.css';

interface Props {
  readonly face: Face;
  /** A price, or the odds. */
  readonly footer?: ReactNode;
  /** Pinned to it: who has taken it, or voted for it. */
  readonly stamp?: ReactNode;
  readonly isFaded?: boolean;
}

function Print({ face: { title, tag, art, text, drawback, synergy }, footer, stamp }: Props): ReactElement {
  return (
    <>
      <span className="card-art">{art}</span>
      <span className="card-title">{title}</span>
      <span className="card-tag">{tag}</span>
      <span className="card-text">
        {text} {drawback && <span className="card-drawback">{drawback}</span>}{' '}
        {synergy && <span className="card-synergy">{synergy}</span>}
      </span>
      {footer && <span className="card-footer">{footer}</span>}
      {stamp}
    </>
  );
}

/** A card to read, in a list. */
export function Card(props: Props): ReactElement {
  return (
    <li className="card" data-faded={props.isFaded} style={{ '--tone': props.face.tone }}>
      <Print {...props} />
    </li>
  );
}

export function ChoiceCard(props: Props & Choosing): ReactElement {
  return (
    <button
      {...useChoosing(props)}
      data-focus-first
      className="card"
      data-faded={props.isFaded}
      style={{ '--tone': props.face.tone }}
    >
      <Print {...props} />
    </button>
  );
}
