import type { Drawing, Finish, Ink, Shading } from './drawing';

const GOLD: Shading = [
  [0, '#d9a441'],
  [0.28, '#ffe9a3'],
  [0.6, '#e2ac40'],
  [1, '#93621a'],
];

function gradient(id: string, shading: Shading): string {
  const stops = shading.map(([offset, colour]) => `<stop offset="${offset}" stop-color="${colour}"/>`);
  return `<linearGradient id="${id}">${stops.join('')}</linearGradient>`;
}

function inks(finish: Finish, weight: number): Record<Ink, string> {
  const edge = (width: number): string => `stroke="${finish.outline}" stroke-width="${width * weight}"`;
  return {
    body: `fill="url(#body)" ${edge(1.3)}`,
    mane: `fill="url(#mane)" ${edge(1.3)}`,
    trim: `fill="url(#gold)" ${edge(1.1)}`,
    jewel: `fill="${finish.jewel}" ${edge(0.8)}`,
    hollow: `fill="${finish.hollow}"`,
    pupil: `fill="${finish.groove}"`,
    groove: `fill="none" stroke="${finish.groove}" stroke-width="${1.4 * weight}"`,
    gilding: 'fill="none" stroke="#cf9a32" stroke-width="1.7"',
    shine: `fill="none" stroke="#fff" stroke-width="2.2" opacity="${finish.gloss}"`,
  };
}

/** A piece as the address of an SVG picture. Lines are finer at a lower `weight`, for showing it large. */
export function paint(drawing: Drawing, finish: Finish, weight = 1): string {
  const attributes = inks(finish, weight);
  const solids = drawing.filter(({ ink }) => ink === 'body' || ink === 'mane' || ink === 'trim');
  const svg = [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 0 100 100" stroke-linejoin="round" stroke-linecap="round">',
    gradient('body', finish.body),
    gradient('mane', finish.mane),
    gradient('gold', GOLD),
    '<radialGradient id="shadow"><stop offset=".55" stop-opacity=".4"/><stop offset="1" stop-opacity="0"/></radialGradient>',
    '<ellipse cx="2.5" cy="90.5" rx="34" ry="7.5" fill="url(#shadow)"/>',
    // A heavier line around the whole silhouette keeps it clear on any square, however small.
    `<g stroke="${finish.outline}" stroke-width="${3.4 * weight}">`,
    ...solids.map(({ path }) => `<path d="${path}"/>`),
    '</g>',
    ...drawing.map(({ ink, path }) => `<path d="${path}" ${attributes[ink]}/>`),
    '</svg>',
  ];
  return `data:image/svg+xml,${encodeURIComponent(svg.join(''))}`;
}
