import { sortBy, uniqBy } from 'es-toolkit';
import type { MaterialId } from '../content/materials';
import type { Edition } from '../editions/edition';
import type { Layer, SetOff } from '../state';

export function hasSetups({ terms }: Edition): boolean {
  return terms.setupTimes > 1;
}

/**
 * The earlier pours that are set off when these laid materials react, each once. A material counts for the latest
 * pour that laid it, and brings the setups that this pour had: mud that water made from your sand counts both.
 */
export function setupsOf(laid: readonly Layer[] = [], used: readonly MaterialId[] = []): SetOff[] {
  const direct = used.flatMap((id): SetOff[] => {
    const pour = laid.findLastIndex(({ materials }) => materials.includes(id)) + 1;
    return pour > 0 ? [{ kind: 'setup', id, pour }] : [];
  });
  const inherited = direct.flatMap(({ pour }) => laid[pour - 1]?.setups ?? []);
  return sortBy(
    uniqBy([...direct, ...inherited], ({ pour }) => pour),
    ['pour'],
  );
}
