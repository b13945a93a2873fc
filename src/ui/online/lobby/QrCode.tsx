import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { encode } from 'uqr';

export function QrCode({ text, className }: { text: string; className: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-xl bg-white ${className}`}
    >
      <path d={modules.join('')} fill="#111" />
    </svg>
  );
}
