import type { ReactElement } from 'react';
import { OBSTACLES } from '../rules/obstacles';
import { GAP, isFrozen, lockOf, STONE, tilesOf, topOf, WILD } from '../rules/stack';
import type { Stack } from '../rules/stack';
import { colourOf, inkOn, STANDARD_PALETTE } from './palette';
import type { Palette } from './palette';
import { BARS, BOMB_SYMBOL, PADLOCK, PLANKS, SNOWFLAKE, symbolPathOf } from './symbols';

/** A hexagon of radius 20, seen from above and in front. */
const FACE = 'M-20 0L-10-13H10L20 0 10 13H-10Z';
export const TILE_HEIGHT = 5;
export const COLUMN_WIDTH = 37;
export const HALF_ROW_HEIGHT = 16.5;

function Slab({ colour, top, height }: { colour: string; top: number; height: number }): ReactElement {
  const sides = `M-20 0L-10 13H10L20 0V${height}L10 ${13 + height}H-10L-20 ${height}Z`;
  return (
    <g transform={`translate(0 ${-top})`} strokeLinejoin="round" strokeWidth={1.6}>
      <path d={sides} fill={colour} stroke={colour} />
      <path d={sides} fill="#12102a" stroke="#12102a" opacity={0.3} />
      <path d={`M-20.5 0L-10 13V${13.8 + height}L-20.5 ${height}Z`} fill="#12102a" opacity={0.2} />
      <path d={FACE} fill={colour} stroke={colour} />
      <path d="M-19.5 0.5L-10 13H10L20 0 10-13" fill="none" stroke="#fff" strokeWidth={0.9} opacity={0.4} />
    </g>
  );
}

function Mark({
  path,
  top,
  ...paint
}: {
  path: string;
  top: number;
  fill: string;
  stroke?: string;
}): ReactElement {
  const transform = `translate(-9 ${-7.2 - top}) scale(0.75 0.6)`;
  return <path d={path} transform={transform} strokeWidth={2.5} strokeLinecap="round" {...paint} />;
}

/** A crate, or a gate with the bursts that it still needs. */
function Block({ stack }: { stack: Stack }): ReactElement {
  if (OBSTACLES.crate(stack)) {
    const top = 6 + 7 * stack.length;
    return (
      <>
        <Slab colour={stack.length > 1 ? '#8f5a2c' : '#c98d4b'} top={top} height={top} />
        <Mark path={PLANKS} top={top} fill="none" stroke="#4a2a10" />
      </>
    );
  }
  return (
    <>
      <Slab colour="#6b5a34" top={4} height={4} />
      <path d={BARS} transform="translate(-18 -16) scale(1.5 1)" stroke="#f3d98b" strokeWidth={1.6} />
      <ellipse cy={-4} rx={9} ry={8} fill="#f3d98b" />
      <text y={1} textAnchor="middle" fontSize={14} fontWeight={800} fill="#2a1e00">
        {stack.length}
      </text>
    </>
  );
}

interface Props {
  readonly stack: Stack;
  readonly x?: number;
  readonly y?: number;
  readonly palette?: Palette;
  /** Draws the board's cell beneath it. */
  readonly onCell?: boolean;
}

/** A stack as flat art, for inside an SVG. Its base is centred on `x` and `y`. */
export function Pile({
  stack,
  x = 0,
  y = 0,
  palette = STANDARD_PALETTE,
  onCell,
}: Props): ReactElement | null {
  if (stack === GAP) return null;
  const tiles = tilesOf(stack);
  const lock = lockOf(stack);
  const top = tiles.length * TILE_HEIGHT;
  const ink = inkOn(colourOf(topOf(tiles), palette));
  return (
    <g transform={`translate(${x} ${y})`}>
      {onCell && (
        <g transform="scale(1.14)">
          <Slab colour="#3b3e6b" top={0} height={4} />
        </g>
      )}
      {stack === STONE && <Slab colour="#7b8094" top={11} height={11} />}
      {(OBSTACLES.crate(stack) || OBSTACLES.gate(stack)) && <Block stack={stack} />}
      {Array.from(tiles, (tile, index) => (
        <Slab
          key={index}
          colour={colourOf(tile, palette)}
          top={(index + 1) * TILE_HEIGHT}
          height={TILE_HEIGHT - 1}
        />
      ))}
      {isFrozen(stack) && (
        <g opacity={0.7} transform="scale(1.06 1)">
          <Slab colour="#c9f1ff" top={top + 2} height={top + 2} />
        </g>
      )}
      {isFrozen(stack) && <Mark path={SNOWFLAKE} top={top + 2} fill="none" stroke="#1d5b86" />}
      {topOf(stack) === WILD &&
        palette.map((colour, index) => (
          <circle
            key={index}
            cx={13}
            r={3}
            fill={colour}
            transform={`translate(0 ${-top}) scale(1 0.72) rotate(${index * 60})`}
          />
        ))}
      {lock && (
        <>
          <Slab colour="#343749" top={top + 3} height={3} />
          <Mark path={PADLOCK} top={top + 3} fill={colourOf(lock, palette)} />
        </>
      )}
      {tiles === stack && tiles !== '' && <Mark path={symbolPathOf(topOf(tiles))} top={top} fill={ink} />}
      {tiles.length > 1 && OBSTACLES.bomb(stack) && (
        <g transform="translate(12 6)">
          <circle r={8} fill="#fff" />
          <path d={BOMB_SYMBOL} transform="translate(-5.5 -6.5) scale(0.5)" fill="#1a1a2e" />
        </g>
      )}
    </g>
  );
}

/** A stack on a cell, at a column and half-row of the hex grid. */
export type Spot = readonly [column: number, halfRow: number, stack: Stack];

/** A patch of board, drawn from the back to the front. */
export function Patch({ spots, palette }: { spots: readonly Spot[]; palette?: Palette }): ReactElement {
  return (
    <>
      {spots
        .toSorted((a, b) => a[1] - b[1])
        .map(([column, halfRow, stack]) => (
          <Pile
            key={`${column} ${halfRow}`}
            onCell
            stack={stack}
            x={column * COLUMN_WIDTH}
            y={halfRow * HALF_ROW_HEIGHT}
            palette={palette}
          />
        ))}
    </>
  );
}
