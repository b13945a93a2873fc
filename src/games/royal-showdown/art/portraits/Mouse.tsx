import type { ReactElement } from 'react';
import { Blush, Both, Coat, CREAM, Eyes, Line, Mouth, Nose } from './parts';
import type { Sitting } from './parts';

const FUR = '#b9a79c';

/** In a paper crown that is too big for a beginner. */
export function Mouse({ mood }: Sitting): ReactElement {
  return (
    <>
      <Coat fill={CREAM} width={24} />
      <Line d="M-20 38Q0 42 20 38M-23 46Q0 50 23 46" ink="#d8574a" width={4} />
      <Both>
        <circle cx={25} cy={-13} r={17} fill={FUR} />
        <circle cx={26} cy={-12} r={11.5} fill="#f4b4ae" />
        <path d="M0-15C16-15 26-2 26 12S12 32 0 32h-1V-15z" fill={FUR} />
      </Both>
      <ellipse cy={21} rx={14} ry={10.5} fill="#efe3d8" />
      <g transform="translate(2 -12) rotate(9)">
        <path d="M-12 0l-2-17 8 7 6-11 6 11 8-7-2 17Q0 3-12 0" fill="#ffd95e" />
        <path d="M0-21l6 11 8-7-2 17Q6 1.5 0 1.5z" fill="#f0bb3a" />
      </g>
      <Blush x={17} y={17} />
      <Eyes x={10.5} y={7} size={4.2} mood={mood} />
      {mood === 'calm' && <rect x={-2.4} y={21.5} width={4.8} height={5} rx={1.2} fill="#fff" />}
      <Mouth y={18.5} width={6} mood={mood} />
      <Nose y={16} size={3.8} fill="#e2737a" />
      <Both>
        <Line d="M15 20l18-2M15 23l16 4" ink="#6d5a50" width={0.8} />
      </Both>
    </>
  );
}
