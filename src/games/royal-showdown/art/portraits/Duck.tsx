import type { ReactElement } from 'react';
import { Both, BowTie, Coat, CREAM, Eyes, Line } from './parts';
import type { Sitting } from './parts';

const GREEN = '#2f8a63';
const BILL_LINES = { calm: 'M-15 13Q0 23 15 13', glad: 'M-16 11Q0 26 16 11', glum: 'M-14 19Q0 14 14 19' };

/** A mallard in a boater and a striped blazer. */
export function Duck({ mood }: Sitting): ReactElement {
  return (
    <>
      <Coat fill="#7c3f35" />
      <Both>
        <Line d="M17 29l2 23M26 35l2 17" ink="#ecd9ae" width={2.4} />
      </Both>
      <path d="M-13 24h26L5 51H-5z" fill={CREAM} />
      <path d="M-13 10h26v19Q0 34-13 29z" fill="#256f50" />
      <ellipse cy={0} rx={23} ry={24} fill={GREEN} />
      <path d="M-20 6Q-22-6-15-12Q-17 0-13 10z" fill="#5cb88a" opacity={0.6} />
      <BowTie y={36} fill="#27477f" />
      <Both>
        <ellipse cx={10.5} cy={-1.5} rx={5.6} ry={6.2} fill={mood === 'glad' ? GREEN : CREAM} />
      </Both>
      <Eyes x={10} y={-1} size={3.5} mood={mood} />
      <Both>
        <path d="M0 4C6 4 7 9 14 10C21 12 17 24 0 25h-1V4z" fill="#f5b73a" />
        <ellipse cx={3} cy={9.5} rx={0.9} ry={1.4} fill="#a8671a" />
      </Both>
      <Line d={BILL_LINES[mood]} ink="#a8671a" width={1.5} />
      <g transform="translate(-1 -16) rotate(-8)">
        <ellipse rx={33} ry={6} fill="#d8b46a" />
        <path d="M-19-1v-15Q0-21 19-16v15Q0 3-19-1" fill="#f3dc9e" />
        <path d="M-19-1v-7Q0-4 19-8v7Q0 3-19-1" fill="#27477f" />
        <Line d="M-18.5-4.5Q0-.5 18.5-4.5" ink="#d8574a" width={1.8} />
      </g>
    </>
  );
}
