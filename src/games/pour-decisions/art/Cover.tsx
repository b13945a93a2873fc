import letters from '@fontsource/alegreya/files/alegreya-latin-800-normal.woff2?PourDecisions&lettering';
import type { ReactElement } from 'react';
import { letteringFont } from '../../../ui/play/lettering';

const FONT = letteringFont('PourDecisionsCover', letters);
const BEAKER = 'M62 250l12 14v172q0 20 20 20h212q20 0 20-20V264l12-14';
const FLASK = 'M-11 0h22v30a40 40 0 1 1-22 0z';

export function Cover(): ReactElement {
  return (
    <svg viewBox="0 0 400 500" aria-hidden strokeLinecap="round" strokeLinejoin="round">
      <radialGradient id="pour-cover" cy="0.68" r="0.75">
        <stop stopColor="#3f7466" />
        <stop offset="1" stopColor="#0e2023" />
      </radialGradient>
      <radialGradient id="pour-cover-glow">
        <stop stopColor="#ffb13d" stopOpacity="0.8" />
        <stop offset="1" stopColor="#ff6a1f" stopOpacity="0" />
      </radialGradient>
      <pattern id="pour-cover-grain" width="18" height="18" patternUnits="userSpaceOnUse">
        <path d="M0 0h6v6H0zM12 6h6v6h-6z" fillOpacity="0.13" />
        <path d="M6 12h6v6H6z" fill="#fff" fillOpacity="0.16" />
      </pattern>
      <path d="M0 0h400v500H0z" fill="url(#pour-cover)" />
      <g fill="none" stroke="#f3e7cb" strokeOpacity="0.14" strokeWidth="2">
        <circle cx="200" cy="310" r="172" />
        <circle cx="200" cy="310" r="158" strokeDasharray="1 12" strokeWidth="7" />
      </g>
      <path d="M0 456h400v44H0z" fill="#6b4226" />
      <path d={BEAKER} fill="#0d1c20" fillOpacity="0.8" />
      <circle cx="200" cy="350" r="135" fill="url(#pour-cover-glow)" />
      <path d="M76 384h78v70H90l-14-14z" fill="#2f86dc" />
      <path d="M76 426h24v-6h30v6h24v28H90l-14-14z" fill="#e6c078" />
      <path d="M164 400h72v54h-72z" fill="#a86a14" />
      <path d="M246 408h78v32l-14 14h-64z" fill="#6e4a2c" />
      <path
        d="M270 408v-30h-6v-30h6v-18M294 408v-42h6v-24h6v-30M270 378h12v-12"
        fill="none"
        stroke="#54bd52"
        strokeWidth="7"
      />
      <path d="M270 324h0M306 306h0M284 360h0" stroke="#ff92c0" strokeWidth="15" />
      <path d="M154 342h10v112h-10zM236 366h10v88h-10z" fill="#a96c36" />
      <path d="M164 402v-42h12v-30h12v18h6v-48h12v36h12v-18h12v30h18v24h-12v30z" fill="#f25c16" />
      <path d="M176 402v-30h12v-12h6v-24h12v30h12v-12h6v48z" fill="#ffd24a" />
      <path
        d="M76 342h248v112H76z"
        fill="url(#pour-cover-grain)"
        clipPath="path('M0 60h88V20h82v46h78v46H0z')"
      />
      <path d={BEAKER} fill="none" stroke="#c9ece6" strokeWidth="6" />
      <path d="M88 280v70M312 290h-14M312 314h-8" stroke="#fff" strokeOpacity="0.4" strokeWidth="4" />
      <g className="cover-drift" style={{ '--drift': '4px -7px' }}>
        <path
          d="M246 236q-34 24-44 70"
          fill="none"
          stroke="#ffc63d"
          strokeWidth="8"
          strokeDasharray="0 13"
          strokeLinecap="square"
        />
        <path
          d="M250 242q-26 24-34 62"
          fill="none"
          stroke="#f25c16"
          strokeWidth="6"
          strokeDasharray="0 15"
          strokeLinecap="square"
        />
        <g transform="translate(250 234) rotate(-118) scale(0.9)">
          <path d={FLASK} fill="#f2661c" stroke="#e6f6f2" strokeWidth="5" />
          <path d="M-15 0h30M22 56a26 26 0 0 1-6 34" fill="none" stroke="#fff3d0" strokeWidth="6" />
        </g>
      </g>
      <path d="M12 12h376v476H12z" fill="none" stroke="#d4a23c" strokeWidth="2" />
      <g
        fontFamily={FONT}
        fontWeight="800"
        textAnchor="middle"
        fill="#f8ebc9"
        stroke="#0e2023"
        strokeWidth="7"
        paintOrder="stroke"
      >
        <text x="200" y="88" fontSize="84">
          Pour
        </text>
        <text x="200" y="152" fontSize="74">
          Decisions
        </text>
      </g>
    </svg>
  );
}
