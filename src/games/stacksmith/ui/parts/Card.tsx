import type { ReactElement, ReactNode } from 'react';
import css from '../styles/index.module.css';
import { useChoosing } from './choosing';
import type { Choosing } from './choosing';
import type { Face } from './faces';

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
      <span className={css.cardArt}>{art}</span>
      <span className={css.cardTitle}>{title}</span>
      <span className={css.cardTag}>{tag}</span>
      <span className={css.cardText}>
        {text} {drawback && <span className={css.cardDrawback}>{drawback}</span>}{' '}
        {synergy && <span className={css.cardSynergy}>{synergy}</span>}
      </span>
      {footer && <span className={css.cardFooter}>{footer}</span>}
      {stamp}
    </>
  );
}

/** A card to read, in a list. */
export function Card(props: Props): ReactElement {
  return (
    <li className={css.card} data-faded={props.isFaded} style={{ '--tone': props.face.tone }}>
      <Print {...props} />
    </li>
  );
}

export function ChoiceCard(props: Props & Choosing): ReactElement {
  return (
    <button
      {...useChoosing(props)}
      data-focus-first
      className={css.card}
      data-faded={props.isFaded}
      style={{ '--tone': props.face.tone }}
    >
      <Print {...props} />
    </button>
  );
}
