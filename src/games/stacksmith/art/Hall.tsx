import { memo, type ReactElement } from 'react';
import type { BiomeId } from '../rules/content/biomes';
import { Backdrop, Mirrored } from './Backdrop';
import { Foundry } from './Foundry';
/* The halls of the Cistern and the Deep Mine. Each is half a picture, mirrored, as the Foundry's is. */

const VAULTS = [150, 470, 790];
const CRYSTALS = [
  [330, 800, 1, -14],
  [420, 810, 1.7, 8],
  [560, 830, 1.1, 30],
  [690, 640, 2.1, -32],
  [620, 60, 1.5, 196],
  [300, 30, 1, 170],
] as const;

function HalfCistern(): ReactElement {
  return (
    <>
      {VAULTS.map((x) => (
        <g key={x}>
          <path d={`M${x - 130} 760V300a130 130 0 0 1 260 0V760z`} fill="url(#hall-light)" />
          <path d={`M${x + 130} 760V290h-12v-22h84v22h-12V760z`} fill="#0a1620" />
          <path
            d={`M${x - 90} 206l12 70 12-86 14 50 12-62 16 96 14-98 14 44 14-38 12 66 12-46z`}
            fill="#bfeaf7"
            opacity="0.25"
          />
        </g>
      ))}
      <path d="M800 380H640v70" fill="none" stroke="#0a1620" strokeWidth="46" />
      <path d="M624 450h32l14 320h-60z" fill="#8fdcf2" opacity="0.28" />
      <path d="M0 750h800v150H0z" fill="#0d3346" />
      <path
        d="M40 780h180M300 800h240M580 776h150M100 840h260M470 860h260"
        stroke="#8fdcf2"
        strokeWidth="4"
        opacity="0.25"
      />
    </>
  );
}

function HalfMine(): ReactElement {
  return (
    <>
      <path d="M0 110l190 30 120 110 150 60 60 200-40 290H0z" fill="url(#hall-light)" />
      <path
        d="M250 820V270h-260M520 860V130H-10M250 350l-80-80M520 250L400 130"
        fill="none"
        stroke="#20150f"
        strokeWidth="34"
      />
      <path d="M0 800l260-10 120 20 180-30 240 10v110H0z" fill="#0b0a12" />
      <path d="M50 800l120 100M0 820h100M0 852h140M0 886h180" stroke="#2c2838" strokeWidth="9" />
      {CRYSTALS.map(([x, y, size, lean]) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${lean}) scale(${size})`} opacity="0.6">
          <path d="M-18 10v-90l18-28 18 28v90z" fill="#7a52c9" />
          <path d="M0 10v-118l18 28v90z" fill="#b491f2" />
        </g>
      ))}
      <circle cx="420" cy="190" r="16" fill="#ffd98a" opacity="0.7" />
    </>
  );
}

const HALLS = {
  cistern: { Half: HalfCistern, air: '#0c1a26', light: ['#10283a', '#1d6078'] },
  mine: { Half: HalfMine, air: '#12101c', light: ['#161a22', '#1f5243'] },
};

/** The hall behind a biome's screens. */
export const Hall = memo(function Hall({ biome }: { biome: BiomeId }): ReactElement {
  if (biome === 'foundry') return <Foundry />;
  const { Half, air, light } = HALLS[biome];
  return (
    <Backdrop>
      <linearGradient id="hall-light" x2="0" y2="1">
        <stop stopColor={light[0]} />
        <stop offset="1" stopColor={light[1]} />
      </linearGradient>
      <path d="M0 0h1600v900H0z" fill={air} />
      <Mirrored>
        <Half />
      </Mirrored>
    </Backdrop>
  );
});
