import { memo } from 'react';
import type { ReactElement } from 'react';
import type { MaterialId, Motion } from '../rules/content/materials';
import css from '../ui/styles/index.module.css';
import { useEdition } from '../ui/use-edition';
import { INK, LOOKS } from './palette';
import { drop, flame } from './pictures/motifs';

const SHAPES: Readonly<Record<Motion, string>> = {
  powder: 'M1 14Q5 3 8 3t7 11z',
  liquid: drop(8, 15, 14),
  gas: flame(8, 15, 14),
  fixed: 'M2.5 3h11v11h-11z',
};

/** A material at the size of a letter: a heap, a drop, a wisp or a block, in its own colours. */
export const Swatch = memo(function Swatch({ material }: { material: MaterialId }): ReactElement {
  const edition = useEdition();
  const { name, motion } = edition.materials[material];
  const { dark, light } = LOOKS[material];
  return (
    <svg role="img" aria-label={name} viewBox="0 0 16 16" className={css.swatch}>
      <title>{name}</title>
      <path d={SHAPES[motion]} fill={dark} stroke={INK} strokeLinejoin="round" />
      <path d={SHAPES[motion]} fill={light} transform="translate(2.6 3.6) scale(0.6)" />
    </svg>
  );
});
