import { union } from 'es-toolkit';
import { itemAt } from '../../../../engine/core/arrays';
import { useCareer } from '../../progress';
import { SUBSTANCES, type MaterialId } from '../../rules/content/materials';
import { editions } from '../../rules/editions';
/** A newcomer has these, and the rest are discovered in play or by making them here. */
export const FIRST_MATERIALS: readonly MaterialId[] = [
  ...itemAt(editions.newest.experiments, 0).vials,
  'wood',
  'stone',
  'glass',
];

/** The materials that the player may paint. */
export function useMaterials(): MaterialId[] {
  const { found, isAllOpen } = useCareer();
  const discovered = SUBSTANCES.filter((id) => isAllOpen || found.includes(`material:${id}`));
  return union(FIRST_MATERIALS, discovered);
}
