import type { ReactElement } from 'react';
import type { Brush, Shape } from '../formats/comments';
import type { Colour } from '../rules/types';
import css from '../ui/styles/index.module.css';
import { cellOf } from './geometry';

const INKS: Readonly<Record<Brush, string>> = {
  green: '#1c7a2b',
  red: '#c62f24',
  blue: '#1f56b5',
  yellow: '#e39200',
};
const SHAFT = 0.085;
const HEAD = { length: 0.42, spread: 0.26 };
/** An arrow starts clear of the piece that it belongs to. */
const TAIL = 0.28;

function Drawn({ shape, bottom }: { shape: Shape; bottom: Colour }): ReactElement {
  const from = cellOf(shape.from, bottom);
  const to = cellOf(shape.to, bottom);
  const ink = INKS[shape.brush];
  const centre = `translate(${from.x + 0.5} ${from.y + 0.5})`;
  if (shape.from === shape.to) {
    return (
      <circle data-shape="ring" transform={centre} r={0.45} fill="none" stroke={ink} strokeWidth={0.08} />
    );
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y) - 0.08;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - HEAD.length;
  const outline = `M${TAIL},${-SHAFT}H${neck}V${-HEAD.spread}L${length},0L${neck},${HEAD.spread}V${SHAFT}H${TAIL}z`;
  return <path data-shape="arrow" transform={`${centre} rotate(${degrees})`} d={outline} fill={ink} />;
}

/** Arrows and rings, over the pieces. */
export function Shapes({ shapes, bottom }: { shapes: readonly Shape[]; bottom: Colour }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 8 8" className={`${css.boardLayer} z-2 opacity-75`}>
      {shapes.map((shape, index) => (
        <Drawn key={index} shape={shape} bottom={bottom} />
      ))}
    </svg>
  );
}
