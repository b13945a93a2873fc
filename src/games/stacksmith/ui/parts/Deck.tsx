import type { ReactElement } from 'react';
import { Emblem } from '../../art/Emblem';
import type { CurseId } from '../../rules/content/curses';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

interface Props {
  readonly curses: readonly CurseId[];
  readonly power: number;
  readonly className?: string;
}

/** An enemy's curses, and what each does at a power. */
export function Deck({ curses, power, className = '' }: Props): ReactElement {
  const edition = useEdition();
  return (
    <ul aria-label="Curse deck" className={`${css.deck} ${className}`}>
      {[...new Set(curses)].map((id) => {
        const copies = curses.filter((other) => other === id).length;
        return (
          <li key={id}>
            <Emblem id={id} />
            <span>
              <b>
                {edition.curses[id].name}
                {copies > 1 && ` ×${copies}`}
              </b>{' '}
              <span className={css.deckText}>{edition.curses[id].text(power)}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
