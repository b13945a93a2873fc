import type { ReactElement } from 'react';
import { Emblem } from '../../art/Emblem';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { Incantation } from '../well/Incantation';
import { useBoard } from './use-board';

/** Curses that are sent together fly at different heights. */
const LANES = 4;

/** The curse that lands next, and those queued behind it. */
export function Incoming({ isSilent }: { isSilent: boolean }): ReactElement {
  const edition = useEdition();
  const later = useBoard(({ incantations }) => incantations.slice(1));
  return (
    <div className={css.incoming}>
      <Incantation isSilent={isSilent}>
        <p className={css.incomingNone}>
          <Emblem id="hexUmbrella" className="size-[2.2em]" /> No curse coming
        </p>
      </Incantation>
      {later.length > 0 && (
        <ul aria-label="Curses after that" className={css.incomingLater}>
          {later.map(({ curse, power }, index) => (
            <li key={index}>
              <span className="sr-only">{edition.curses[curse].name}</span>
              <Emblem id={curse} />
              {curse === 'rubble' && power}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The curses in flight to this board, each drawn from the other side of the screen. */
export function Bolts(): ReactElement {
  const edition = useEdition();
  const bolts = useBoard((board) => board.bolts);
  return (
    <>
      {bolts.map(({ curse, power, lot }) => (
        <span
          key={lot}
          aria-hidden
          className={css.bolt}
          style={{ '--lane': edition.pools.curses.indexOf(curse) % LANES }}
        >
          <Emblem id={curse} />
          {curse === 'rubble' && <b>×{power}</b>}
        </span>
      ))}
    </>
  );
}
