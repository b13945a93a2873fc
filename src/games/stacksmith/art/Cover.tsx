import letters from '@fontsource/grenze/files/grenze-latin-700-normal.woff2?Stacksmith&lettering';
import type { ReactElement } from 'react';
import { letteringFont } from '../../../ui/play/lettering';
import { ForgeScene } from './ForgeScene';

const FONT = letteringFont('StacksmithCover', letters);

export function Cover(): ReactElement {
  return (
    <svg viewBox="0 0 400 500" aria-hidden>
      <radialGradient id="stacksmith-cover" cy="0.72" r="0.75">
        <stop stopColor="#c2501a" />
        <stop offset="0.45" stopColor="#52201c" />
        <stop offset="1" stopColor="#170e16" />
      </radialGradient>
      <path d="M0 0h400v500H0z" fill="url(#stacksmith-cover)" />
      <path
        d="M50 500V250Q50 150 200 112Q350 150 350 250V500"
        fill="none"
        stroke="#170e16"
        strokeWidth="22"
        opacity="0.5"
      />
      <g transform="translate(0 104)">
        <ForgeScene />
      </g>
      <path d="M12 12h376v476H12z" fill="none" stroke="#c9973f" strokeWidth="3" />
      <text
        x="200"
        y="94"
        textAnchor="middle"
        fontFamily={FONT}
        fontWeight="700"
        fontSize="78"
        fill="#ffd98a"
        stroke="#1a0f12"
        strokeWidth="8"
        paintOrder="stroke"
      >
        Stacksmith
      </text>
    </svg>
  );
}
