import type { ReactElement } from 'react';
import { Both, Coat, CREAM, Eyes, GOLD, INK, Line, Mouth, Nose } from './parts';
import type { Sitting } from './parts';

const FUR = '#dfa95e';

/** In ermine, under the crown of a chess queen. */
export function Lioness({ mood }: Sitting): ReactElement {
  return (
    <>
      <Coat fill="#56307d" width={43} />
      <path d="M-14 20h28L0 48z" fill="#c8914a" />
      <Both>
        <path d="M13 20C26 20 38 27 38 36C30 47 14 50 0 47C8 40 12 32 13 20" fill={CREAM} />
        <path d="M22 29l1.5 4h-3zM30 34l1.5 4h-3zM16 39l1.5 4h-3z" fill={INK} stroke={INK} />
        <circle cx={23} cy={-15} r={9.5} fill="#c8914a" />
        <circle cx={23.5} cy={-14} r={5.5} fill="#6d4428" />
        <path d="M0-21C17-21 26-10 26 3C26 16 14 30 0 30h-1V-21z" fill={FUR} />
        <ellipse cx={11.5} cy={2.5} rx={6} ry={4.2} fill="#f5dcae" />
      </Both>
      <path d="M-3.5-3h7L6 13H-6z" fill="#c8914a" opacity={0.7} />
      <ellipse cy={24.5} rx={7} ry={5.5} fill="#f5e4c4" />
      <Both>
        <ellipse cx={5.5} cy={18} rx={7.5} ry={6} fill={CREAM} />
        <Line d="M10 17l17-2M10 19.5l16 3" ink={CREAM} width={0.7} />
      </Both>
      <Eyes x={11.5} y={0} size={4.1} iris="#3fae8c" lid={FUR} mood={mood} />
      <Mouth y={16} width={8} mood={mood} />
      <Nose y={13} size={5.2} fill="#8a4a42" />
      <Both>
        <path d="M0-17Q9-17 16-15L22-37L12-27L10-41L4-28L0-43L-1-17z" fill={GOLD} />
        <circle cx={22} cy={-38} r={2.3} fill={CREAM} />
        <circle cx={10} cy={-42} r={2.3} fill={CREAM} />
      </Both>
      <circle cy={-44} r={2.6} fill={CREAM} />
      <Line d="M-15.5-16.5Q0-20.5 15.5-16.5" ink="#b9852a" width={3.4} />
      <path d="M0-28l3 4-3 4-3-4z" fill="#c22f45" />
      <circle cy={46} r={3.6} fill="#c22f45" stroke={GOLD} strokeWidth={1.6} />
    </>
  );
}
