import type { ReactElement } from 'react';
import { STANDARD_PALETTE } from './palette';
import { Patch, Pile } from './Pile';
import type { Spot } from './Pile';

const BOARD: readonly Spot[] = [
  [0, -2, '44111'],
  [-1, -1, '113333'],
  [1, -1, '3344'],
  [-2, 0, '2'],
  [2, 0, '011'],
  [0, 0, '22000000'],
  [-1, 1, '422'],
  [1, 1, '10'],
  [0, 2, ''],
  [-2, 2, ''],
  [2, 2, '3'],
  [-1, 3, '1'],
  [1, 3, '22'],
];

const CONFETTI = [
  [52, 205, 7],
  [88, 168, 4],
  [128, 190, 5],
  [30, 262, 4],
  [330, 176, 6],
  [366, 232, 5],
  [246, 168, 4],
  [350, 280, 3],
] as const;

function Logo(): ReactElement {
  return (
    <g textAnchor="middle" fontFamily="Nunito, sans-serif" fontWeight={800} fontSize={98} letterSpacing={-2}>
      {[STANDARD_PALETTE[1], STANDARD_PALETTE[0], STANDARD_PALETTE[2], '#fff'].map((colour, layer) => (
        <text
          key={colour}
          x={200}
          y={126 - layer * 6}
          fill={colour}
          stroke={colour}
          strokeWidth={3}
          strokeLinejoin="round"
        >
          Stacks
        </text>
      ))}
    </g>
  );
}

/** The title and a board in mid-merge, for inside an SVG of 400 × 500. */
export function CoverScene(): ReactElement {
  return (
    <>
      <Logo />
      <g className="cover-drift" style={{ '--drift': '0 8px' }}>
        {CONFETTI.map(([x, y, size], index) => (
          <path
            key={x}
            d="M-1 0L-.5-.87H.5L1 0 .5.87H-.5Z"
            transform={`translate(${x} ${y}) rotate(${x}) scale(${size * 1.4})`}
            fill={STANDARD_PALETTE[index % 5]}
          />
        ))}
      </g>
      <g transform="translate(200 340) scale(1.95)">
        <Patch spots={BOARD} />
        <g className="cover-drift" style={{ '--drift': '-4px -3px' }}>
          <g transform="translate(46 -46) rotate(48)">
            <Pile stack="0" />
          </g>
          <g transform="translate(17 -68) rotate(17)">
            <Pile stack="0" />
          </g>
        </g>
      </g>
    </>
  );
}

export function Cover(): ReactElement {
  return (
    <svg viewBox="0 0 400 500" aria-hidden>
      <radialGradient id="stacks-glow" cy="0.55" r="0.7">
        <stop stopColor="#4a4596" />
        <stop offset="1" stopColor="#1a1a2e" />
      </radialGradient>
      <rect width={400} height={500} fill="url(#stacks-glow)" />
      <CoverScene />
    </svg>
  );
}
