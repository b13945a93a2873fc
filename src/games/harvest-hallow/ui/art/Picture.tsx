import type { ReactElement } from 'react';
import { pictureOf } from '../../scene/pictures';
import type { Subject } from '../../scene/pictures';

/** A building, landmark, event or animal, made of the same stuff as the village. */
export function Picture({
  of,
  alt = '',
  className,
}: {
  of: Subject;
  alt?: string;
  className: string;
}): ReactElement {
  return (
    <img src={pictureOf(of)} alt={alt} draggable={false} className={`shrink-0 object-contain ${className}`} />
  );
}
