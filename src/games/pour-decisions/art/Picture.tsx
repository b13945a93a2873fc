import { memoize } from 'es-toolkit';
import { Fragment, memo } from 'react';
import type { ReactElement } from 'react';
import { INK, PAINTS } from './palette';

/**
 * An ink-and-wash drawing in a box of 48, as layers from back to front. A layer is a paint and an SVG path,
 * in which `o x,y,r` is a circle and `b x,y,w,h` a box. The paint fills and ink outlines it; `-paint` is a thin
 * line of that paint, `=paint` a thick outlined one, and `*paint` a fill with no outline.
 */
export type Drawing = readonly string[];

const NUMBER = String.raw`(-?[\d.]+)`;
const CIRCLE = new RegExp(`o${NUMBER},${NUMBER},${NUMBER}`, 'g');
const BOX = new RegExp(`b${NUMBER},${NUMBER},${NUMBER},${NUMBER}`, 'g');

function pathOf(shorthand: string): string {
  return shorthand
    .replace(CIRCLE, (_, x: string, y: string, r: string) => {
      const arc = `a${r} ${r} 0 1 0`;
      return `M${Number(x) - Number(r)} ${y}${arc} ${2 * Number(r)} 0${arc} ${-2 * Number(r)} 0z`;
    })
    .replace(BOX, 'M$1 $2h$3v$4h-$3z');
}

/** Each layer is read once. React skips an element that it has already rendered. */
const elementOf = memoize((layer: string): ReactElement => {
  const [, manner, name = '', shorthand = ''] = /^([-=*]?)(\w+) (.*)$/.exec(layer) ?? [];
  const paint = PAINTS[name];
  const d = pathOf(shorthand);
  switch (manner) {
    case '-':
      return <path key={layer} d={d} stroke={paint} />;
    case '*':
      return <path key={layer} d={d} fill={paint} stroke="none" />;
    case '=':
      return (
        <Fragment key={layer}>
          <path d={d} strokeWidth="6" />
          <path d={d} strokeWidth="3" stroke={paint} />
        </Fragment>
      );
    default:
      return <path key={layer} d={d} fill={paint} />;
  }
});

export function Inked({ drawing }: { drawing: Drawing }): ReactElement {
  return (
    <g fill="none" stroke={INK} strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round">
      {drawing.map((layer) => elementOf(layer))}
    </g>
  );
}

export const Picture = memo(function Picture({
  drawing,
  className = '',
}: {
  drawing: Drawing;
  className?: string;
}): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`overflow-visible ${className}`}>
      <Inked drawing={drawing} />
    </svg>
  );
});
