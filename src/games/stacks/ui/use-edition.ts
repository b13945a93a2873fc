import { useEditionOf } from '../../../ui/play/use-play';
import { editions } from '../rules/editions';
import type { Edition } from '../rules/editions/edition';

export function useEdition(): Edition {
  return useEditionOf(editions);
}
