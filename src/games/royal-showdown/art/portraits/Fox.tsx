import type { ReactElement } from 'react';
import { Both, Coat, CREAM, Eyes, GOLD, Mouth, Nose } from './parts';
import type { Sitting } from './parts';

const FUR = '#e57a35';

/** In pearls, with her brush over her shoulder. */
export function Fox({ mood }: Sitting): ReactElement {
  return (
    <>
      <path d="M24 51C24 36 32 30 35 14C50 24 52 40 46 51z" fill="#cf662a" />
      <path d="M35 14Q46 22 48.5 33l-6-3-3 5-3-5-6 1Q34 22 35 14" fill={CREAM} />
      <Coat fill="#2b2440" width={30} />
      <path d="M-13 24h26Q10 40 0 47Q-10 40-13 24" fill="#e9d9bd" />
      <Both>
        {[
          [13, 29],
          [10.5, 33.5],
          [6.8, 37],
          [2.3, 39],
        ].map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r={2.3} fill="#fff" stroke="#b9a7c4" strokeWidth={0.5} />
        ))}
        <path d="M6-18Q14-36 28-42Q33-24 25-6z" fill={FUR} />
        <path d="M19-36.5Q23-40 28-42Q29.5-36 29.6-30z" fill="#3a241c" />
        <path d="M13-17Q18-28 24-30Q26-20 23-11z" fill="#f7d5b5" />
        <path d="M0-21C16-21 24-12 26-2L35 7L29 8L31 13C18 17 10 28 0 28h-1V-21z" fill={FUR} />
        <path d="M0 16C5 14 5 6 14 5Q24 3 35 7L29 8L31 13C18 17 10 28 0 28h-1z" fill={CREAM} />
      </Both>
      <circle cx={-29} cy={-9} r={3} fill="none" stroke={GOLD} strokeWidth={1.3} />
      <Eyes x={12} y={-2} size={4.2} iris="#a7cf5e" lid={FUR} mood={mood} />
      <Mouth y={18} width={6.5} mood={mood} />
      <Nose y={15.5} size={4.4} />
    </>
  );
}
