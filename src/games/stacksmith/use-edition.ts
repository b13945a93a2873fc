import { useEditionOf } from '../../ui/game/rules-version';
import { editions } from './rules/editions';
import type { Edition } from './rules/editions/edition';

export function useEdition(): Edition {
  return useEditionOf(editions);
}
