import { memo } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { ClanId } from '../rules/content/clans';
import { CLAN_COLOURS } from '../scene/models/paint';

const DARK = '#33261f';
const CREAM = '#fff4de';

/** The left half of each face, which is mirrored to make the right. */
const HALVES: Readonly<Record<ClanId, ReactNode>> = {
  squirrel: (
    <>
      <path d="M12 21c-3-5-2-11 0-16 4 3 8 7 8 12Z" fill="#b8622f" />
      <path d="M13.5 18c-1-3-1-5 0-8 2 2 3 4 3.5 7Z" fill="#f5b48c" />
      <path d="M24.3 14C14 14 11 22 11 26c-4 8 3 16 13.3 16Z" fill="#cf7739" />
      <path d="M24.3 29c-4-2-10 0-10 5 0 5 5 8 10 8Z" fill={CREAM} />
      <path d="M22 36h2.3v4H22Z" fill="#fff" stroke="#b99" strokeWidth=".6" />
      <path d="M24.3 30h-2.8l2.8 3.5Z" fill={DARK} />
    </>
  ),
  hedgehog: (
    <>
      <path d="m24.3 3-4 5-5-3-1 6-6-.5 2 5.5-6 2 4 4-5 4 5 2.5-3 5 6 .5v5h13Z" fill="#5d3d28" />
      <circle cx="13" cy="20" r="3.4" fill="#e5b588" />
      <path d="M24.3 20c-3-6-12-3-12 7 0 8 6 15 12 15Z" fill="#f5d9ae" />
      <circle cx="16" cy="32" r="2.3" fill="#f5a9a4" />
      <circle cx="24" cy="35" r="2.7" fill={DARK} />
    </>
  ),
  fox: (
    <>
      <path d="M9 23 8 5l13 10Z" fill="#f08a30" />
      <path d="m11.5 18-.7-8 6.2 5Z" fill={DARK} />
      <path d="M24.3 13C15 13 10 19 4.5 29 11 36 19 39 24.3 43Z" fill="#f6973c" />
      <path d="M4.5 29c8-3 16 0 19.8 10v4C19 40 11 37 4.5 29Z" fill={CREAM} />
      <circle cx="24" cy="38.5" r="2.6" fill={DARK} />
    </>
  ),
  rabbit: (
    <>
      <path d="M16 22C10 14 11 2 15.5 2S23 13 22 21Z" fill="#f7f0e4" />
      <path d="M17.5 19c-3-5-3-13-1.7-13s4 7 3.7 13Z" fill="#f5a9a4" />
      <path d="M24.3 17C15 17 10 25 10 32s7 11 14.3 11Z" fill="#fffaf0" />
      <circle cx="14.5" cy="33" r="2.5" fill="#fbd0c8" />
      <path d="M24.3 31h-2.8l2.8 3.2Z" fill="#e07f86" />
      <path d="M24 34c0 3-3 3.5-4 2" fill="none" stroke={DARK} strokeLinecap="round" />
    </>
  ),
  badger: (
    <>
      <circle cx="11" cy="14" r="4.5" fill="#3f424b" stroke={CREAM} strokeWidth="1.5" />
      <path d="M24.3 10C14 10 7 18 7 27c0 7 11 11 17.3 16Z" fill="#fbf6ea" />
      <path d="M19.5 10.6c-3 .6-5 1.7-7 3.4-2 9 2 19 8.5 24 1-9 0-19-1.5-27.4Z" fill="#3f424b" />
      <circle cx="17.5" cy="26" r="3.1" fill="#b8bcc6" />
      <ellipse cx="24" cy="38.5" rx="3.6" ry="2.8" fill={DARK} />
    </>
  ),
  owl: (
    <>
      <path d="M24.3 12c-5-2-9-1-16.3-6 0 4 1 7 2 9C3 26 9 43 24.3 43Z" fill="#a37a52" />
      <circle cx="16.5" cy="26" r="8" fill={CREAM} />
      <circle cx="17.5" cy="26" r="4.6" fill="#f6c431" />
      <path d="m24.3 27-3 3 3 6Z" fill="#ef8a2b" />
      <path d="m16 37 2 2 2-2" fill="none" stroke="#6e4d30" strokeLinecap="round" />
    </>
  ),
};

export const ClanFace = memo(function ClanFace({
  clan,
  className = 'size-10',
}: {
  clan: ClanId;
  className?: string;
}): ReactElement {
  const half = (
    <>
      {HALVES[clan]}
      <circle cx="17.5" cy="26" r="2.4" fill={DARK} />
      <circle cx="18.2" cy="25.1" r=".8" fill="#fff" />
    </>
  );
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`shrink-0 ${className}`}>
      <circle cx="24" cy="24" r="24" fill={CLAN_COLOURS[clan]} />
      {half}
      <g transform="matrix(-1 0 0 1 48 0)">{half}</g>
    </svg>
  );
});
