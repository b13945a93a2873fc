import { useId } from 'react';
import type { ReactElement } from 'react';
import { Layers } from '../../art/layers';
import type { Layer } from '../../art/layers';
import { rowCostAt } from '../../rules/duel/tuning';
import type { GameEvent } from '../../rules/game';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useJolt } from '../well/use-jolt';
import type { Jolt } from '../well/use-jolt';
import { useBoard } from './use-board';

const HOLLOW = 'M11 9H37L35 33Q24 43 13 33Z';
const DEPTH = 30;
const POT: readonly Layer[] = [
  ['#b98a3e', 'M1 17H47V23H1Z'],
  ['#6a6272', 'M3 5H45L41 12L39 36Q24 50 9 36L7 12Z'],
  ['#1a0f12', HOLLOW],
];

function tipOver(event: GameEvent): Jolt | null {
  if (event.type !== 'sent' && event.type !== 'parried') return null;
  return { ms: 450, frames: ['0deg', 'var(--tip)', '0deg'].map((rotate) => ({ rotate })) };
}

/** Damage on its way to becoming a row of junk. */
export function Crucible(): ReactElement {
  const edition = useEdition();
  const pot = useJolt(tipOver);
  const hollow = useId();
  const { filled, cost, sent } = useBoard((board) => {
    const rowCost = rowCostAt(edition, board.tick);
    return { filled: Math.min(board.crucible, rowCost), cost: rowCost, sent: board.sent };
  });
  return (
    <section className={`${css.crucible} ${css.plate}`}>
      <h2 className={css.caption}>Crucible</h2>
      <div
        ref={pot}
        role="meter"
        aria-label="Crucible"
        aria-valuemin={0}
        aria-valuemax={cost}
        aria-valuenow={filled}
      >
        <svg aria-hidden viewBox="0 0 48 48">
          <Layers layers={POT} outline={1.6} />
          <clipPath id={hollow}>
            <path d={HOLLOW} />
          </clipPath>
          <g clipPath={`url(#${hollow})`}>
            <g className={css.crucibleMelt} style={{ translate: `0 ${(1 - filled / cost) * (DEPTH - 4)}px` }}>
              <path d="M0 9H48V48H0Z" fill="#ff7a1f" />
              <path d="M0 9H48V13H0Z" fill="#ffe27a" />
            </g>
          </g>
        </svg>
      </div>
      <p className="crucible-count">
        <b>{filled}</b>/{cost}
      </p>
      <p className={css.crucibleSent}>{sent} sent</p>
    </section>
  );
}
