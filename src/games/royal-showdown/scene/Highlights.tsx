import { useId } from 'react';
import type { ReactElement } from 'react';
import { isLight } from '../rules/board';
import type { BoardMove, Colour, Square } from '../rules/types';
import css from '../ui/styles/index.module.css';
import { cellOf } from './geometry';
import type { BoardTheme } from './look';
import type { Target } from './picks';

const SELECTED = '#baca44';
const HINT = '#646464';
const PREMOVE = '#3d7fd6';
const CHECK = '#e74c3c';

interface Props {
  readonly theme: BoardTheme;
  readonly bottom: Colour;
  readonly lastMove: BoardMove | null;
  readonly checked: Square | undefined;
  readonly selected: Square | null;
  readonly hints: readonly Target[];
  readonly premove?: BoardMove | null;
  /** The square under a piece that is being dragged. */
  readonly over: Square | undefined;
}

export function Highlights(props: Props): ReactElement {
  const { theme, bottom, lastMove, checked, selected, hints, premove, over } = props;
  const glow = useId();
  const at = (square: Square): { transform: string } => {
    const { x, y } = cellOf(square, bottom);
    return { transform: `translate(${x} ${y})` };
  };
  const inkOn = (square: Square): { color: string; opacity: number } => {
    if (isLight(square)) return { color: HINT, opacity: 0.4 };
    return theme.isDeep ? { color: '#fff', opacity: 0.5 } : { color: '#3c3c3c', opacity: 0.4 };
  };
  const targets = new Map(hints.map(({ to, captured }) => [to, captured]));

  return (
    <svg aria-hidden viewBox="0 0 8 8" className={css.boardLayer}>
      <radialGradient id={glow} r="0.72">
        <stop offset="0.3" stopColor={CHECK} />
        <stop offset="1" stopColor={CHECK} stopOpacity={0.3} />
      </radialGradient>
      {(lastMove ? [lastMove.from, lastMove.to] : []).map((square) => (
        <rect
          key={square}
          data-mark="last"
          {...at(square)}
          width={1}
          height={1}
          fill="#d6d23c"
          opacity={0.48}
        />
      ))}
      {(premove ? [premove.from, premove.to] : []).map((square) => (
        <g key={square} data-mark="premove" {...at(square)}>
          <rect width={1} height={1} fill={PREMOVE} opacity={0.6} />
          <path d="M.05.05h.9v.9h-.9z" className={css.boardDashes} />
        </g>
      ))}
      {checked && (
        <g data-mark="check" {...at(checked)}>
          <rect width={1} height={1} fill={`url(#${glow})`} />
          <path
            d="M.03.28V.03h.25M.72.03h.25v.25M.97.72v.25H.72M.28.97H.03V.72"
            className={css.boardBrackets}
          />
        </g>
      )}
      {selected && (
        <g data-mark="selected" {...at(selected)}>
          <rect width={1} height={1} fill={SELECTED} opacity={selected === checked ? 0.4 : 0.92} />
          <rect
            x={0.025}
            y={0.025}
            width={0.95}
            height={0.95}
            fill="none"
            stroke="#f6ffb0"
            strokeWidth={0.05}
          />
        </g>
      )}
      {Array.from(targets, ([square, captured]) => (
        <g
          key={square}
          data-mark={captured ? 'capture' : 'hint'}
          {...at(square)}
          {...inkOn(square)}
          className="animate-fade"
        >
          {captured ? (
            <circle cx={0.5} cy={0.5} r={0.445} fill="none" stroke="currentColor" strokeWidth={0.11} />
          ) : (
            <circle cx={0.5} cy={0.5} r={0.16} fill="currentColor" />
          )}
        </g>
      ))}
      {over && (
        <rect
          {...at(over)}
          x={0.03}
          y={0.03}
          width={0.94}
          height={0.94}
          fill="none"
          stroke="#fff"
          strokeOpacity={0.75}
          strokeWidth={0.06}
        />
      )}
    </svg>
  );
}
