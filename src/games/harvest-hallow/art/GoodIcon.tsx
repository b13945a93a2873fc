import { memo } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { GOOD_NAMES } from '../rules/goods';
import type { Good } from '../rules/goods';

const DRAWINGS: Readonly<Record<Good, ReactNode>> = {
  food: (
    <>
      <path
        d="M16 9c5-4 13-1 13 8 0 8-6 14-10 12.5-2-.8-4-.8-6 0C9 31 3 25 3 17 3 8 11 5 16 9Z"
        fill="#e2493b"
      />
      <path d="M17 7c0-4 4-6 8-5 0 4-4 6-8 5Z" fill="#6cb552" />
      <path d="M16 11c0-3-1-6-3-7" fill="none" strokeWidth="2" />
      <path d="M7.5 17c0-3 1-4.5 3-5" fill="none" stroke="#ffc9b8" strokeWidth="2.2" />
    </>
  ),
  wood: (
    <>
      <path d="M6 14.5 20 4c6-2 13 7 9 13L15 28Z" fill="#a5693b" />
      <path d="m16 13 7-5M20 18.5l6-4.5" fill="none" stroke="#6e4326" />
      <circle cx="10.5" cy="21.5" r="8.2" fill="#f3d196" />
      <circle cx="10.5" cy="21.5" r="3.6" fill="none" stroke="#b98346" />
    </>
  ),
  stone: (
    <>
      <path d="m2 21 5-12 11-5 9 6 3 12-7 6H8Z" fill="#9aa3ad" />
      <path d="m7.7 9.5 10.2-4.6 8.3 5.5-6.7 6.1-9-.5Z" fill="#d3d9de" stroke="none" />
      <path d="m19.5 16.5 6.8-6 2.8 11.2-6.3 5.4Z" fill="#77828f" stroke="none" />
    </>
  ),
  herbs: (
    <>
      <path d="M16 19C9 13 11 6 16 1.5 21 6 23 13 16 19Z" fill="#7fca63" />
      <path
        d="M15.5 25C6 26 2 19 2 12c8 0 13 5 13.5 13ZM16.5 25C26 26 30 19 30 12c-8 0-13 5-13.5 13Z"
        fill="#459a55"
      />
      <path d="M16 30.5V10" fill="none" strokeWidth="1.8" />
    </>
  ),
  coins: (
    <>
      <circle cx="16" cy="16" r="13.5" fill="#f7c839" />
      <circle cx="16" cy="16" r="9.8" fill="#ffe07a" stroke="#d29a1c" />
      <path
        d="M12 16h8c0 4-2 6-4 7-2-1-4-3-4-7ZM10.5 15c0-5 11-5 11 0ZM15.3 9h1.4v3h-1.4Z"
        fill="#b87d14"
        stroke="none"
      />
    </>
  ),
};

interface Props {
  readonly good: Good;
  /** Set where the good is also named in words. */
  readonly isDecoration?: boolean;
  readonly className?: string;
}

export const GoodIcon = memo(function GoodIcon({
  good,
  isDecoration,
  className = 'size-[1.3em]',
}: Props): ReactElement {
  return (
    <svg
      viewBox="0 0 32 32"
      {...(isDecoration ? { 'aria-hidden': true } : { role: 'img', 'aria-label': GOOD_NAMES[good] })}
      className={`inline-block shrink-0 align-[-0.3em] ${className}`}
      stroke="#4a3021"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {DRAWINGS[good]}
    </svg>
  );
});

export const PointsIcon = memo(function PointsIcon({
  isDecoration,
}: Pick<Props, 'isDecoration'>): ReactElement {
  return (
    <svg
      viewBox="0 0 32 32"
      {...(isDecoration ? { 'aria-hidden': true } : { role: 'img', 'aria-label': 'points' })}
      className="inline-block size-[1.2em] shrink-0 align-[-0.22em]"
    >
      <path
        d="m16 2 4.4 8.7 9.6 1.6-6.9 6.9 1.5 9.7L16 24.5l-8.6 4.4 1.5-9.7L2 12.3l9.6-1.6Z"
        fill="#ff8f5e"
        stroke="#8a3a1c"
        strokeWidth="2"
        strokeLinejoin="round"
      />
    </svg>
  );
});
