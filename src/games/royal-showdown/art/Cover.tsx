import letters from '@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2?ROYALShowdown&lettering';
import type { ReactElement } from 'react';
import { letteringFont } from '../../../ui/play/lettering';
import { Duel } from './Duel';

const FONT = letteringFont('ShowdownCover', letters);
const GOLD = '#e6c47a';

export function Cover(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 400 500">
      <radialGradient id="showdown-lamp" cy="0.62" r="0.72">
        <stop stopColor="#7fa877" />
        <stop offset="0.45" stopColor="#2f5c44" />
        <stop offset="1" stopColor="#10261d" />
      </radialGradient>
      <rect width={400} height={500} fill="url(#showdown-lamp)" />
      <g transform="translate(200 432)">
        <Duel />
      </g>
      <path d="M14 372V14h372v358M20 372V20h360v352" fill="none" stroke={GOLD} opacity={0.7} />
      <path d="M178 66l-6-25 16 12 12-20 12 20 16-12-6 25zm0 4h44v5h-44z" fill={GOLD} />
      <g fontFamily={FONT} fontWeight={700} textAnchor="middle">
        <text x={205} y={124} fontSize={42} letterSpacing={10} fill={GOLD}>
          ROYAL
        </text>
        <text x={200} y={188} fontSize={65} fill="#fff8e8">
          Showdown
        </text>
      </g>
    </svg>
  );
}
