import { range } from 'es-toolkit';
import { memo } from 'react';
import type { ReactElement } from 'react';
import { Rng } from '../../../engine/core/rng';
import { isLight, SQUARES } from '../rules/board';
import type { Colour } from '../rules/types';
import css from '../ui/styles/index.module.css';
import { cellOf } from './geometry';
import type { BoardTheme } from './look';

const GRAIN_LINES = 9;

const DARK_SQUARES = SQUARES.filter((square) => !isLight(square))
  .map((square) => cellOf(square, 'w'))
  .map(({ x, y }) => `M${x},${y}h1v1h-1z`)
  .join('');

/** Wavering lines that run along the light squares and across the dark, as inlaid veneer does. */
function grain(seed: string): string {
  const rng = Rng.from(seed, 'grain');
  const lines = SQUARES.flatMap((square) => {
    const { x, y } = cellOf(square, 'w');
    const point = (along: number, across: number): string =>
      (isLight(square) ? [x + along, y + across] : [x + across, y + along]).map((at) => at.toFixed(3)).join();
    const bend = (rng.fraction() - 0.5) * 0.22;
    return range(GRAIN_LINES).map(() => {
      const at = 0.04 + rng.fraction() * 0.92;
      const sway = bend * (1 - Math.abs(at - 0.5) * 2);
      return `M${point(0, at)}C${point(0.3, at + sway)} ${point(0.6, at - sway)} ${point(1, at + sway / 3)}`;
    });
  });
  return lines.join('');
}

/** The squares look the same from either side, so this never needs drawing again. */
export const Squares = memo(function Squares({ theme }: { theme: BoardTheme }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 8 8" className={css.boardLayer}>
      <rect width={8} height={8} fill={theme.light} />
      <path d={DARK_SQUARES} fill={theme.dark} shapeRendering="crispEdges" />
      {theme.hasGrain && (
        <g fill="none">
          <path d={grain('broad')} stroke="#5a2c0c" strokeWidth={0.06} opacity={0.07} />
          <path d={grain('fine')} stroke="#46200a" strokeWidth={0.012} opacity={0.17} />
        </g>
      )}
    </svg>
  );
});

export const Coordinates = memo(function Coordinates({
  theme,
  bottom,
}: {
  theme: BoardTheme;
  bottom: Colour;
}): ReactElement {
  return (
    <div aria-hidden className={`${css.boardLayer} ${css.boardCoordinates}`}>
      {SQUARES.map((square) => {
        const { x, y } = cellOf(square, bottom);
        if (x > 0 && y < 7) return null;
        const style = { '--x': x, '--y': y, color: isLight(square) ? theme.onLight : theme.onDark };
        return (
          <div key={square} className={css.boardCell} style={style}>
            {x === 0 && <span className={css.boardRank}>{square.charAt(1)}</span>}
            {y === 7 && <span className={css.boardFile}>{square.charAt(0)}</span>}
          </div>
        );
      })}
    </div>
  );
});
