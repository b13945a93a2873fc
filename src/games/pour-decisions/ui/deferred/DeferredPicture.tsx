import type { ReactElement } from 'react';
import { type Drawing, Inked, Picture } from '../../art/Picture';
import { defer } from './defer';

export const pictures = defer(() => import('../../art/pictures'));

interface Props {
  readonly of: (all: typeof import('../../art/pictures')) => Drawing;
}

const BLANK: Drawing = [];

/** It keeps its size until the pictures arrive, so that nothing moves. */
export function DeferredPicture({ of }: Props): ReactElement {
  const { module } = pictures.useDownload();
  return <Picture drawing={module ? of(module) : BLANK} />;
}

/** The same, inside another SVG. */
export function DeferredInk({ of }: Props): ReactElement {
  const { module } = pictures.useDownload();
  return <Inked drawing={module ? of(module) : BLANK} />;
}
