import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { STANDARD_PALETTE } from '../art/palette';
import { Pile } from '../art/Pile';
import css from './styles.module.css';

const RAYS = 12;

/** A tower of every colour under a gold star, in a burst of light: the picture of a win. */
export function Medal(): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="-50 -66 100 92"
      className={`${css.bounce} mx-auto mb-2 h-28 short:mb-3 short:h-20 short:w-22`}
    >
      <g transform="translate(0 -20)">
        {range(RAYS).map((ray) => (
          <g key={ray} transform={`rotate(${(ray * 360) / RAYS + 15})`}>
            <path d="M0 0L44-6V6Z" fill="#ffc312" opacity={0.3} />
            <circle
              cx={ray % 2 === 0 ? 43 : 36}
              r={2}
              fill={STANDARD_PALETTE[ray % STANDARD_PALETTE.length]}
            />
          </g>
        ))}
      </g>
      <g transform="scale(1.1)">
        <Pile stack="413022" />
      </g>
    </svg>
  );
}
