import type { ReactElement } from 'react';
import { Both, BowTie, Coat, Eyes, GOLD, Line } from './parts';
import type { Sitting } from './parts';

const FEATHERS = '#9a6a3f';
const DISC = '#f0dcb6';

/** In cap, gown and spectacles. */
export function Owl({ mood }: Sitting): ReactElement {
  return (
    <>
      <Coat fill="#24222e" width={39} />
      <path d="M-19 24h38L13 51h-26z" fill="#d9b98a" />
      <Both>
        <Line d="M20 27L14 52" ink="#a8343a" width={5} />
        <Line d="M1 43q3.5 4 7 0M-3.5 48q3.5 4 7 0" ink={FEATHERS} width={1.2} />
        <path d="M16-18L36-23Q35-12 28-6z" fill="#7c522f" />
        <path d="M0-24C20-24 31-12 31 4S18 30 0 30h-1V-24z" fill={FEATHERS} />
      </Both>
      <Both>
        <path d="M0-4C4-15 27-16 27 4C27 18 12 24 0 22h-1z" fill={DISC} />
      </Both>
      <Eyes x={12.5} y={3} size={6.2} iris="#f0a12e" mood={mood} />
      <Both>
        <circle cx={12.5} cy={3} r={10} fill="none" stroke="#4a3320" strokeWidth={1.5} />
        <Line d="M0 0q1.5 0 2.6 1M22.5 2l8-2" ink="#4a3320" width={1.5} />
      </Both>
      <path d="M-4.2 11Q0 6 4.2 11Q3 18 0 21Q-3 18-4.2 11" fill="#e08a2b" />
      <BowTie y={33} fill="#a8343a" />
      <g transform="translate(0 -28) rotate(-5)">
        <path d="M-17 0v10Q0 15 17 10V0z" fill="#1b1a24" />
        <path d="M0-12L35-2L0 7L-35-2z" fill="#33313f" />
        <Line d="M0-3L-27 0v12" ink={GOLD} />
        <path d="M-27 10l3 10h-6z" fill={GOLD} />
        <circle cy={-3} r={1.8} fill={GOLD} />
      </g>
    </>
  );
}
