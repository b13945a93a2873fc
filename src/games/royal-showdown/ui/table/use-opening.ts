import type { TreeNode } from '../../formats/tree';
import { useBook } from '../../openings/use-book';

/** The code and name of the opening that these positions have reached; '' if none has a name. */
export function useOpeningName(path: readonly TreeNode[]): string {
  const opening = useBook()?.openingOf(path.map(({ fen }) => fen));
  return opening ? `${opening.eco} ${opening.name}` : '';
}
