import { range } from 'es-toolkit';
import { memo } from 'react';
import type { ReactElement } from 'react';
import { Backdrop, Mirrored } from './Backdrop';
import { cog, disc } from './layers';

const ARCHES = [130, 490, 850];
const SPARKS = range(46).map((index) => ({
  x: (index * 617) % 1600,
  y: 880 - ((index * index * 53) % 620),
  radius: 1.2 + (index % 3) * 0.8,
}));

function Chain({ x, length }: { x: number; length: number }): ReactElement {
  return (
    <g stroke="#0e090c" strokeLinecap="round">
      <path d={`M${x} 0V${length}`} strokeWidth="5" />
      <path d={`M${x} 0V${length}`} strokeWidth="14" strokeDasharray="14 24" />
    </g>
  );
}

/** Half of the hall, from its middle to the right wall. */
function HalfHall(): ReactElement {
  return (
    <>
      {ARCHES.map((x) => (
        <g key={x}>
          <path
            d={`M${x - 80} 800V330Q${x - 80} 190 ${x + 50} 120Q${x + 180} 190 ${x + 180} 330V800Z`}
            fill="url(#foundry-arch)"
            stroke="#2b1a1c"
            strokeWidth="16"
          />
          <path
            d={`M${x + 50} 130V800M${x - 80} 340h260M${x - 80} 540h260`}
            stroke="#1b1115"
            strokeWidth="8"
          />
        </g>
      ))}
      <path d={`${cog(770, 110, 170, 14)}${disc(770, 110, 90)}`} fillRule="evenodd" fill="#120b0f" />
      <path d={`${cog(566, 10, 86, 9)}${disc(566, 10, 34)}`} fillRule="evenodd" fill="#150d11" />
      <path d="M680 110h180M770 20v180" stroke="#120b0f" strokeWidth="26" />
      <Chain x={360} length={210} />
      <Chain x={700} length={450} />
      <path d="M646 486q-26 10-26 360h18q-2-330 26-352z" fill="url(#foundry-pour)" opacity="0.4" />
      <g transform="rotate(-28 700 470)" stroke="#120b0f" strokeWidth="5">
        <path d="M636 462q4 96 64 96t64-96z" fill="#1f161a" />
        <path d="M644 500q56 22 112 0" fill="none" />
        <ellipse cx="700" cy="462" rx="64" ry="17" fill="#6e3017" />
      </g>
      <path
        d="M0 800h250v-26h-26l-22-26h130q-4 22-40 26v26h230l14-44h44v44h110l20-90h90V900H0z"
        fill="#100a0d"
      />
      <path d="M0 842h560l50-40h44l-56 58H0z" fill="url(#foundry-pour)" opacity="0.45" />
    </>
  );
}

/** The first biome's hall, which is also behind the menus. */
export const Foundry = memo(function Foundry(): ReactElement {
  return (
    <Backdrop>
      <linearGradient id="foundry-air" x2="0" y2="1">
        <stop stopColor="#140d14" />
        <stop offset="0.6" stopColor="#22141a" />
        <stop offset="1" stopColor="#4a2116" />
      </linearGradient>
      <linearGradient id="foundry-arch" x2="0" y2="1">
        <stop stopColor="#1d1422" />
        <stop offset="0.55" stopColor="#3a1c1e" />
        <stop offset="1" stopColor="#8a3a16" />
      </linearGradient>
      <linearGradient id="foundry-pour" x2="0" y2="1">
        <stop stopColor="#ffc45c" />
        <stop offset="1" stopColor="#e8541a" />
      </linearGradient>
      <path d="M0 0h1600v900H0z" fill="url(#foundry-air)" />
      <Mirrored>
        <HalfHall />
      </Mirrored>
      {SPARKS.map(({ x, y, radius }) => (
        <circle key={x} cx={x} cy={y} r={radius} fill="#ffb257" opacity={y / 1300} />
      ))}
    </Backdrop>
  );
});
