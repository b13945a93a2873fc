import { itemAt } from '../../../engine/core/arrays';
import { hashOf } from '../../../engine/core/hash';
import { moveNumberOf, turnOf } from '../rules/board';
import type { Score } from '../rules/endings';
import { COLOURS } from '../rules/types';
import type { Colour, Ply } from '../rules/types';
import type { Tags } from './tags';

/** A node's index in its game. */
export type NodeId = number;

export const ROOT: NodeId = 0;
const PASS = '--';

/** A position in a game, with the move that led to it and what was said about that. */
export interface TreeNode {
  readonly parent: NodeId | null;
  /** The first carries the line on, and the rest are its alternatives. */
  readonly children: readonly NodeId[];
  readonly fen: string;
  /** Null at the root, and where a side passes in an annotator's line. */
  readonly ply: Ply | null;
  /** A comment that opens a variation, before its first move. */
  readonly preface: string;
  readonly comment: string;
  readonly glyphs: readonly number[];
}

/** The nodes lie in one list, so that no length of game can exhaust the stack. */
export interface GameTree {
  readonly tags: Tags;
  readonly nodes: readonly TreeNode[];
  readonly result: Score;
}

export function bareNode(parent: NodeId | null, fen: string, ply: Ply | null): TreeNode {
  return { parent, children: [], fen, ply, preface: '', comment: '', glyphs: [] };
}

export function nodeOf({ nodes }: GameTree, id: NodeId): TreeNode {
  return itemAt(nodes, id);
}

/** The nodes that follow this one, to the end of its line. */
export function lineAfter(tree: GameTree, id: NodeId): NodeId[] {
  const line: NodeId[] = [];
  for (let next = nodeOf(tree, id).children[0]; next !== undefined; next = nodeOf(tree, next).children[0]) {
    line.push(next);
  }
  return line;
}

/** Every node from the root to this one. */
export function pathTo(tree: GameTree, id: NodeId): TreeNode[] {
  const path: TreeNode[] = [];
  for (let at: NodeId | null = id; at !== null; at = nodeOf(tree, at).parent) path.push(nodeOf(tree, at));
  return path.reverse();
}

/** The moves that were really played. A pass is only ever analysis, so it ends them. */
export function playedPlies(tree: GameTree): Ply[] {
  const line = lineAfter(tree, ROOT).map((id) => nodeOf(tree, id).ply);
  const pass = line.indexOf(null);
  return line.slice(0, pass < 0 ? undefined : pass).filter((ply) => ply !== null);
}

/** Names a game by its tags and positions, for what is remembered about it. */
export function fingerprintOf({ tags, nodes }: GameTree): string {
  return hashOf([tags, nodes.map(({ fen }) => fen)]);
}

export function sanOf({ ply }: TreeNode): string {
  return ply?.san ?? PASS;
}

export function isWhites({ fen }: TreeNode): boolean {
  return turnOf(fen) === 'b';
}

export function numberOf(node: TreeNode): number {
  return moveNumberOf(node.fen) - (isWhites(node) ? 0 : 1);
}

/** Follows a move from a node, adding it as a variation if it is new. */
export function withPly(tree: GameTree, id: NodeId, ply: Ply): { tree: GameTree; id: NodeId } {
  const parent = nodeOf(tree, id);
  const known = parent.children.find((child) => sanOf(nodeOf(tree, child)) === ply.san);
  return known === undefined ? withBranch(tree, id, ply) : { tree, id: known };
}

/** Adds a move after a node, even if that node has the same move already. */
export function withBranch(
  tree: GameTree,
  id: NodeId,
  ply: Ply,
  preface = '',
): { tree: GameTree; id: NodeId } {
  const parent = nodeOf(tree, id);
  const added = tree.nodes.length;
  const nodes = tree.nodes.with(id, { ...parent, children: [...parent.children, added] });
  return { tree: { ...tree, nodes: [...nodes, { ...bareNode(id, ply.fen, ply), preface }] }, id: added };
}

/**
 * Moves that were added after the last move of `original` become a variation, which repeats that move as PGN
 * requires. The repeat is the last node, and all others keep their ids.
 */
export function withEndKept(tree: GameTree, original: GameTree): GameTree {
  const end = lineAfter(original, ROOT).at(-1) ?? ROOT;
  const { parent, children, fen, ply } = nodeOf(tree, end);
  if (children.length === 0) return tree;
  // A game without moves has none to repeat, and the added ones did not lead to its result.
  if (parent === null) return { ...tree, result: '*' };
  const repeat = tree.nodes.length;
  const nodes = tree.nodes.map((node, id) => {
    if (id === end) return { ...node, children: [] };
    if (id === parent) return { ...node, children: [...node.children, repeat] };
    return node.parent === end ? { ...node, parent: repeat } : node;
  });
  return { ...tree, nodes: [...nodes, { ...bareNode(parent, fen, ply), children }] };
}

/** The side that a viewer should put at the bottom. */
export function facingSide(tree: GameTree): Colour {
  const named = /^(?:w|b)/i.exec(tree.tags.Orientation?.trim() ?? '')?.[0].toLowerCase();
  return COLOURS.find((colour) => colour === named) ?? turnOf(nodeOf(tree, ROOT).fen);
}
