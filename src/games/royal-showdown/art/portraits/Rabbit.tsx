import type { ReactElement } from 'react';
import { Blush, Both, Coat, CREAM, Eyes, GOLD, Mouth, Nose } from './parts';
import type { Sitting } from './parts';

const FUR = '#f3e2c7';
const PINK = '#f2aaa2';

/** One ear up, one down, and a clover between them. */
export function Rabbit({ mood }: Sitting): ReactElement {
  return (
    <>
      <Coat fill="#d9705f" width={28} />
      <Both>
        <path d="M0 32Q4 44 13 40Q19 36 15 28z" fill={CREAM} />
      </Both>
      <circle cy={45} r={1.8} fill={GOLD} />
      <path d="M-17-6C-27-24-24-46-15-47S-2-26-5-8z" fill={FUR} />
      <path d="M-13-11C-20-24-19-39-15-40S-7-25-9-11z" fill={PINK} />
      <path d="M5-8C4-22 8-36 18-37S23-18 17-6z" fill={FUR} />
      <path d="M9-11C9-20 12-30 17-30S17-18 13-10z" fill={PINK} />
      <path d="M14-36C26-42 42-26 39-15C30-13 22-24 14-36" fill="#e6cfac" />
      <Both>
        <path d="M0-14C14-14 20-4 22 6C30 18 20 32 0 32h-1V-14z" fill={FUR} />
      </Both>
      <ellipse cy={20} rx={11} ry={8.5} fill="#fffaf0" />
      <g transform="translate(-17 -9) rotate(20)" fill="#3f8f4a">
        {[0, 90, 180, 270].map((turn) => (
          <path key={turn} d="M0 0C-7-5-3-10 0-7C3-10 7-5 0 0" transform={`rotate(${turn})`} />
        ))}
      </g>
      <Blush x={17} y={16} />
      <Eyes x={10.5} y={6} size={3.9} mood={mood} />
      {mood === 'calm' && <path d="M-3 20h6v6h-6zM0 20v6" fill="#fff" stroke="#c9b9a0" strokeWidth={0.7} />}
      <Mouth y={16.5} width={6.5} mood={mood} />
      <Nose y={14.5} size={3.4} fill="#e2737a" />
    </>
  );
}
