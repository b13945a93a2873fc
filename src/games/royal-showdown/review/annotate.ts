import { movesToMate } from '../bots/search/scores';
import { bareNode, ROOT, withPly } from '../formats/tree';
import type { GameTree } from '../formats/tree';
import type { Ply } from '../rules/types';
import type { Judgement } from './judgement';
import { withinSight } from './spoils';
import { isFault } from './verdicts';
import type { Fault } from './verdicts';

/** PGN's numbers for ?!, ? and ??. */
const GLYPHS: Readonly<Record<Fault, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** A game with no notes and no branches, in which a node's id is its number of plies. */
export function plainGame(
  { tags, result }: Pick<GameTree, 'tags' | 'result'>,
  start: string,
  plies: readonly Ply[],
): GameTree {
  const nodes = [bareNode(null, start, null), ...plies.map((ply, index) => bareNode(index, ply.fen, ply))];
  return {
    tags,
    result,
    nodes: nodes.map((node, id) => (id < plies.length ? { ...node, children: [id + 1] } : node)),
  };
}

function evaluationComment(score: number, ply: Ply | null): string {
  if (ply?.san.endsWith('#')) return '';
  const mate = movesToMate(score);
  return `[%eval ${mate === null ? (score / 100).toFixed(2) : `#${mate}`}]`;
}

function withLine(tree: GameTree, from: number, line: readonly Ply[]): GameTree {
  let place = { tree, id: from };
  for (const ply of line) place = withPly(place.tree, place.id, ply);
  return place.tree;
}

/** A plain game with its review written in: a score for each move, and for a fault its mark and a better line. */
export function annotated(game: GameTree, judgements: readonly Judgement[]): GameTree {
  const nodes = game.nodes.map((node, id) => {
    const judgement = id === ROOT ? undefined : judgements[id - 1];
    if (!judgement) return node;
    const { verdict, score, remark } = judgement;
    const comment = evaluationComment(score, node.ply);
    if (!isFault(verdict)) return { ...node, comment };
    return { ...node, comment: `${comment} ${remark}`, glyphs: [GLYPHS[verdict]] };
  });
  let tree: GameTree = { ...game, nodes };
  for (const [index, { verdict, bestLine }] of judgements.entries()) {
    if (isFault(verdict)) tree = withLine(tree, index, withinSight(bestLine));
  }
  return tree;
}
