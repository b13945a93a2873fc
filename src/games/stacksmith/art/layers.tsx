import { memo, type ReactElement } from 'react';

/** A filled and outlined path or, given a width, a line. */
export type Layer = readonly [colour: string, path: string, width?: number];

export const OUTLINE = '#1a0f12';

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
}

export function cog(x: number, y: number, radius: number, teeth: number): string {
  const corners = Array.from({ length: teeth * 4 }, (_, index) => {
    const angle = (index * Math.PI) / (teeth * 2);
    const reach = index % 4 < 2 ? radius : radius * 0.78;
    return `${(x + Math.cos(angle) * reach).toFixed(1)} ${(y + Math.sin(angle) * reach).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

export const Layers = memo(function Layers({
  layers,
  outline,
}: {
  layers: readonly Layer[];
  outline: number;
}): ReactElement {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {layers.map(([colour, path, width], index) => (
        <path
          key={index}
          d={path}
          fill={width ? 'none' : colour}
          stroke={width ? colour : OUTLINE}
          strokeWidth={width ?? outline}
        />
      ))}
    </g>
  );
});
