import { writePgn } from '../../formats/write-pgn';
import { lineAfter, nodeOf, pathTo, ROOT } from '../../formats/tree';
import type { GameTree, NodeId } from '../../formats/tree';
import { plainGame } from '../../review/annotate';
import type { Colour } from '../../rules/types';
import { places } from '../places';

/** The game itself; or, on a board that has only the reader's own moves, the line that they are in. */
export function followedLine(tree: GameTree, original: GameTree, at: NodeId): GameTree {
  if (original.nodes.length > 1) return tree;
  const line = pathTo(tree, lineAfter(tree, at).at(-1) ?? at).flatMap(({ ply }) => ply ?? []);
  return plainGame(tree, nodeOf(tree, ROOT).fen, line);
}

/** The page that reviews a game's main line, and that leads back to the page now open. */
export function reviewLink(tree: GameTree, side?: Colour): string {
  const pgn = writePgn(tree).replace(/\s+/g, ' ').trim();
  return places.review({ pgn, ...(side && { side }), from: location.hash.slice(1) });
}
