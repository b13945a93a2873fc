import type { ReactElement } from 'react';
import { IngotArt } from './IngotArt';
import { STARTING_INGOTS } from './starting-ingots';
import type { Ingot } from './starting-ingots';

const { I, O, T, S, Z, J, L } = STARTING_INGOTS;
const STACK: readonly (readonly (Ingot | null)[])[] = [
  [I, null, null, null, null, null, null],
  [I, O, O, null, null, null, L],
  [I, O, O, S, null, Z, L],
  [I, J, J, S, S, Z, L],
];
const FALLING = [
  [3, 0],
  [4, 0],
  [5, 0],
  [4, 1],
] as const;
const SPARKS = 'M74 300l-26-10M78 288l-12-16M326 300l26-10M322 288l12-16M186 196v10M278 190v10';

/** A piece about to land on a stack, on an anvil, under a caster's eyes. Drawn in a box of 400. */
export function ForgeScene(): ReactElement {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <path
        d="M110 210Q84 150 116 100Q70 76 76 10Q104 62 150 66Q200 44 250 66Q296 62 324 10Q330 76 284 100Q316 150 290 210z"
        fill="#1a0f1c"
        opacity="0.72"
      />
      <path d="M134 108l46 20q-40 12-46-20zM266 108l-46 20q40 12 46-20z" fill="#d29bff" />
      <path d={SPARKS} stroke="#ffc247" strokeWidth="4" />
      <path
        d="M14 312h356v26q-80 4-104 26v12l44 24H90l44-24v-12Q60 356 14 312z"
        fill="#2b2630"
        stroke="#120b0f"
        strokeWidth="4"
      />
      <path d="M24 316h342" stroke="#ff9a3c" strokeWidth="5" />
      <path d="M150 352h100M128 390h144" stroke="#4b4455" strokeWidth="5" />
      <g transform="translate(88 183) scale(1.33)">
        {STACK.flatMap((row, y) =>
          row.map((ingot, x) => ingot && <IngotArt key={`${x},${y}`} ingot={ingot} places={[[x, y]]} />),
        )}
      </g>
      <g className="cover-drift" style={{ '--drift': '0 22px' }}>
        <g transform="translate(88 150) scale(1.33)">
          <IngotArt ingot={T} places={FALLING} />
        </g>
      </g>
    </g>
  );
}
