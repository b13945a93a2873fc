import type { ReactElement } from 'react';
import { Both, Coat, CREAM, Eyes, GOLD, Line, Mouth, Nose } from './parts';
import type { Sitting } from './parts';

const DARK = '#302c30';
const MOUSTACHE_TURNS = { calm: 0, glad: -12, glum: 24 };

/** A retired officer, with a monocle and a moustache that shows his spirits. */
export function Badger({ mood }: Sitting): ReactElement {
  return (
    <>
      <Coat fill="#b8382f" width={41} />
      <Both>
        <path d="M22 27Q35 28 41 37l-4 3Q30 34 20 33z" fill={GOLD} />
        <Line d="M33 38l1 6M37 39l1 6M40.5 38l1.5 6" ink={GOLD} width={1.8} />
        <path d="M1 28h16l-2 9-14 3z" fill="#232a45" />
        <circle cx={7} cy={46} r={2} fill={GOLD} />
        <circle cx={22} cy={-22} r={8.5} fill={CREAM} />
        <circle cx={22} cy={-21} r={6} fill={DARK} />
        <path d="M0-28C16-28 26-16 29-2L34 8L29 9L31 15C20 24 12 30 0 30h-1V-28z" fill="#f1ece2" />
        <path d="M7-27Q17-25 22-17C27-6 22 6 9 14C3 6 7-10 7-27" fill={DARK} />
      </Both>
      <path d="M-25 40h7v5l-3.5 2-3.5-2z" fill="#4f86c6" />
      <Eyes x={13.5} y={-4} size={3.9} iris="#d9b27a" lid={DARK} lash="#d8d2c8" mood={mood} />
      <circle cx={13.5} cy={-4} r={8} fill="#cfe8ff" fillOpacity={0.18} stroke={GOLD} strokeWidth={1.6} />
      <Line d="M20 1Q30 18 21 30" ink={GOLD} width={0.9} />
      <Mouth y={19.5} width={5} mood={mood} />
      <Both>
        <path
          d="M0 14C7 11 12 20 23 13C21 25 6 25 0 19z"
          fill="#a9a29a"
          transform={`rotate(${MOUSTACHE_TURNS[mood]} 0 16)`}
        />
      </Both>
      <Nose y={12.5} size={6.4} />
    </>
  );
}
