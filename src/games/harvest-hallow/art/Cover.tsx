import letters from '@fontsource/fraunces/files/fraunces-latin-700-normal.woff2?Harvest-Hallow&lettering';
import type { ReactElement } from 'react';
import { letteringFont } from '../../../ui/play/lettering';

const FONT = letteringFont('HarvestHallowCover', letters);

function Tree({ at, leaves }: { at: string; leaves: string }): ReactElement {
  return (
    <g transform={at}>
      <path d="M-4 0h8l-1-34h-6Z" fill="#6a452e" />
      <path d="m-26-36 2-24 20-16 24 9 8 25-14 18h-26Z" fill={leaves} />
      <path d="m-2-48 22-19 8 25-14 18h-26Z" fill="#5a1e0a" opacity=".16" />
    </g>
  );
}

function Cottage({ at, roof }: { at: string; roof: string }): ReactElement {
  return (
    <g transform={at}>
      <path d="M-30 0v-34l22-24 22 24V0Z" fill="#fbefd2" />
      <path d="M14 0v-34l28-6v32Z" fill="#dfc79c" />
      <path d="m-8-63 31-6 25 31-32 8-24-25-23 25-6-4Z" fill={roof} />
      <path d="M-23 0v-15a6 6 0 0 1 12 0V0Z" fill="#7d5236" />
      <path
        d="M-3-22H7v10H-3ZM-12-42h8v8h-8ZM24-24l9-2v10l-9 2Z"
        fill="#ffc24a"
        stroke="#7d5236"
        strokeWidth="2"
      />
    </g>
  );
}

export function Cover(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 400 500">
      <linearGradient id="harvest-hallow-sky" x2="0" y2="1">
        <stop stopColor="#9ed0c4" />
        <stop offset=".55" stopColor="#fbe9b9" />
        <stop offset="1" stopColor="#ffa07a" />
      </linearGradient>
      <path d="M0 0h400v500H0Z" fill="url(#harvest-hallow-sky)" />
      <circle cx="200" cy="275" r="125" fill="#fff6d4" opacity=".75" />
      <g fill="#fffdf4" className="cover-drift" style={{ '--drift': '14px 0' }}>
        <path d="M-20 215a22 22 0 0 1 30-26 30 30 0 0 1 56 4 14 14 0 0 1 8 22ZM320 200a18 18 0 0 1 22-22 28 28 0 0 1 52 0l20 22Z" />
        <path d="M-20 490a40 40 0 0 1 60-44 34 34 0 0 1 62 14 22 22 0 0 1 20 30ZM290 480a26 26 0 0 1 34-28 40 40 0 0 1 76-6v34Z" />
      </g>
      <g className="cover-drift">
        <path d="m22 365 26 58 70 36 80 30 90-34 66-36 24-54Z" fill="#77523a" />
        <path d="m118 459 14-50 66 80 44-78 46 44 66-36 24-54H200Z" fill="#5d3f2d" />
        <ellipse cx="200" cy="366" rx="180" ry="60" fill="#7d9a41" />
        <ellipse cx="200" cy="357" rx="180" ry="58" fill="#a9bb58" />
        <ellipse cx="200" cy="366" rx="108" ry="29" fill="none" stroke="#eed7a4" strokeWidth="14" />
        <Tree at="translate(122 322) scale(1.15)" leaves="#f0b834" />
        <Tree at="translate(282 322) scale(1.2)" leaves="#d6532f" />
        <path d="M178 335v-92h44v92Z" fill="#fbefd2" />
        <path d="M183 243v-26h34v26Z" fill="#6a452e" />
        <path d="M190 240c2-4 0-17 10-17s8 13 10 17Z" fill="#f6c431" />
        <path d="m171 219 29-48 29 48Z" fill="#3d8a84" />
        <circle cx="200" cy="268" r="11" fill="#fff" stroke="#7d5236" strokeWidth="3" />
        <path d="M190 335v-20a10 10 0 0 1 20 0v20Z" fill="#d9483b" />
        <Tree at="translate(50 358)" leaves="#e8872c" />
        <path d="m352 272 20 46h-9l16 36h-54l16-36h-9Z" fill="#3a7350" />
        <Cottage at="translate(102 368)" roof="#d9483b" />
        <Cottage at="translate(290 372)" roof="#4a7c59" />
        <path d="M214 410c26 4 40-14 36-36-18 2-22 16-36 22Z" fill="#f08a30" />
        <path d="M250 374c-7 1-12 4-15 7l13 11c2-5 3-12 2-18Z" fill="#fff4de" />
        <path d="m180 414 9-38h22l9 38q-20 8-40 0Z" fill="#c22f45" />
        <path d="m176 366 5-14-1-20 14 12h12l14-12-1 20 5 14-24 18Z" fill="#f6973c" />
        <path d="M176 366q18-4 24 12 6-16 24-12l-24 19Z" fill="#fff4de" />
        <path d="M191 361v1m18-1v1m-9 17v1" stroke="#33261f" strokeWidth="5" strokeLinecap="round" />
        <ellipse cx="140" cy="398" rx="14" ry="11" fill="#ef8a2b" />
        <path d="M140 389v-7" stroke="#3a7350" strokeWidth="4" />
      </g>
      <text
        fill="#2f5a3c"
        stroke="#fffdf0"
        strokeWidth="7"
        strokeLinejoin="round"
        paintOrder="stroke"
        fontFamily={FONT}
        fontSize="72"
        fontWeight="700"
        textAnchor="middle"
      >
        <tspan x="200" y="84">
          Harvest-
        </tspan>
        <tspan x="200" y="152">
          Hallow
        </tspan>
      </text>
    </svg>
  );
}
