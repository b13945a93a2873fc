import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Blush, Both, Coat, Eyes, Line, Mouth, Nose } from './parts';
import type { Sitting } from './parts';

const SPINES = 15;
const DEGREES_APART = 17;

function Spines({ length, fill, turn }: { length: number; fill: string; turn: number }): ReactElement {
  return (
    <g fill={fill}>
      {range(SPINES).map((index) => (
        <path
          key={index}
          d={`M-9 ${16 - length}L0 ${-length}L9 ${16 - length}L0 0z`}
          transform={`translate(0 4) rotate(${(index - (SPINES - 1) / 2) * DEGREES_APART + turn})`}
        />
      ))}
    </g>
  );
}

/** In a knitted scarf, with a leaf that he has not noticed. */
export function Hedgehog({ mood }: Sitting): ReactElement {
  return (
    <>
      <Spines length={44} fill="#553827" turn={0} />
      <Spines length={36} fill="#7d573b" turn={DEGREES_APART / 2} />
      <Coat fill="#7d573b" width={31} />
      <path d="M-22 22Q0 32 22 22l2 11Q0 44-24 33z" fill="#3f7d62" />
      <path d="M8 36l12-2 4 17H10z" fill="#356b54" />
      <Line d="M-15 28l-1 8M-7 31v7M1 31v8M10 43l11-1.5M11 48l11-1.5" ink="#e9d9a8" width={1.8} />
      <Both>
        <circle cx={20} cy={-7} r={5.5} fill="#e8c79c" />
        <circle cx={20.5} cy={-7} r={2.8} fill="#d79a86" />
        <path d="M0-9C6-19 22-14 23 6C24 22 10 30 0 30h-1V-10z" fill="#f2d9b3" />
      </Both>
      <g transform="translate(19 -30) rotate(35)">
        <path d="M0 9C-9 3-7-6 0-12C7-6 9 3 0 9" fill="#d9542f" />
        <Line d="M0 13V-6M0 3l-3.5-4M0 0l3.5-4" ink="#8e2f18" width={0.9} />
      </g>
      <Blush x={15.5} y={14} />
      <Eyes x={10} y={4} size={3.4} mood={mood} />
      <Mouth y={17} width={6} mood={mood} />
      <Nose y={14} size={4.8} />
    </>
  );
}
