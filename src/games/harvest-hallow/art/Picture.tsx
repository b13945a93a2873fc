import { useLayoutEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { CELL_PIXELS, paintPicture } from '../scene/pictures';
import type { Subject } from '../scene/pictures';

interface Props {
  readonly of: Subject;
  readonly alt?: string;
  readonly className?: string;
}

/** A building, landmark, event or animal, rendered from the village's own model. */
export function Picture({ of, alt, className }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) void paintPicture(canvas.current, of);
  }, [of]);
  return (
    <canvas
      ref={canvas}
      width={CELL_PIXELS}
      height={CELL_PIXELS}
      {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
      className={`shrink-0 object-contain ${className}`}
    />
  );
}
