import type { ReactElement } from 'react';
import type { Colour, Role } from '../rules/types';
import { classic } from '../scene/pieces/classic';
import { paint } from '../scene/pieces/paint';

const HORIZON = -150;

/** A corner of a square on a board seen from a player's chair. Row 0 is the nearest. */
function corner(column: number, row: number): string {
  const depth = 1 + row * 0.2;
  return `${((column * 118) / depth).toFixed(1)},${(HORIZON + 220 / depth).toFixed(1)}`;
}

const LIGHT_SQUARES = Array.from(
  { length: 48 },
  (_, index) => [(index % 8) - 4, Math.floor(index / 8)] as const,
)
  .filter(([column, row]) => (column + row) % 2 !== 0)
  .map(([x, y]) => `M${corner(x, y)} ${corner(x + 1, y)} ${corner(x + 1, y + 1)} ${corner(x, y + 1)}z`)
  .join('');

const BOARD = `M${corner(-4, 0)} ${corner(4, 0)} ${corner(4, 6)} ${corner(-4, 6)}z`;

interface FigureProps {
  readonly colour: Colour;
  readonly piece: Role;
  /** Where the middle of its foot stands. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

function Figure({ colour, piece, x, y, size }: FigureProps): ReactElement {
  const picture = paint(classic.drawings[piece], classic.finishes[colour], 0.6);
  const facing = piece === 'n' && x < 0 ? -1 : 1;
  return (
    <image
      href={picture}
      transform={`translate(${x} ${y}) scale(${facing} 1)`}
      x={-size / 2}
      y={-size * 0.9}
      width={size}
      height={size}
    />
  );
}

/** Two knights face to face, with their courts behind. It stands on the origin, 230 high and 70 deep. */
export function Duel(): ReactElement {
  return (
    <>
      <path d={BOARD} fill="#a67850" stroke="#4a2e19" strokeWidth={9} paintOrder="stroke" />
      <path d={LIGHT_SQUARES} fill="#f0d9b5" />
      <Figure colour="w" piece="r" x={-205} y={-24} size={104} />
      <Figure colour="b" piece="b" x={205} y={-24} size={108} />
      <Figure colour="w" piece="q" x={-156} y={-12} size={142} />
      <Figure colour="b" piece="k" x={160} y={-12} size={148} />
      <g className="cover-drift" style={{ '--drift': '6px -4px' }}>
        <Figure colour="w" piece="n" x={-82} y={34} size={208} />
      </g>
      <g className="cover-drift" style={{ '--drift': '-6px -4px' }}>
        <Figure colour="b" piece="n" x={82} y={34} size={208} />
      </g>
    </>
  );
}
