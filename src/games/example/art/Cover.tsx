import type { ReactElement } from 'react';

export function Cover(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 400 500">
      <rect width="400" height="500" fill="#f7b6cd" />
      <ellipse className="cover-drift" cx="200" cy="300" rx="120" ry="90" fill="#ec84aa" />
      <path d="M160 280v40M240 280v40" stroke="#5c1730" strokeWidth="34" strokeLinecap="round" />
      <text x="200" y="140" fill="#5c1730" fontSize="96" fontWeight="800" textAnchor="middle">
        Pig
      </text>
    </svg>
  );
}
