import { itemAt } from '../../../engine/core/arrays';
import { movesToMate } from '../bots/search/scores';
import { evaluationIn, joinComments } from '../formats/comments';
import { judgesTheMove } from '../formats/glyphs';
import { known } from '../formats/tags';
import { bareNode, lineAfter, nodeOf, ROOT, withBranch } from '../formats/tree';
import type { GameTree, NodeId, TreeNode } from '../formats/tree';
import type { Ply } from '../rules/types';
import type { Judgement } from './judgement';
import { withinSight } from './material-won';
import { isFault } from './verdicts';
import type { Fault } from './verdicts';

/** PGN's numbers for ?!, ? and ??. */
const GLYPHS: Readonly<Record<Fault, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const BRILLIANT = 3;
const REVIEWER = 'Pentacade';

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

function withLine(tree: GameTree, from: NodeId, line: readonly Ply[], preface: string): GameTree {
  let place = { tree, id: from };
  for (const ply of line) place = withBranch(place.tree, place.id, ply, place.id === from ? preface : '');
  return place.tree;
}

function judged(node: TreeNode, { verdict, score, remark }: Judgement, signature: string): TreeNode {
  const evaluation = evaluationIn(node.comment) === null ? evaluationComment(score, node.ply) : '';
  const note = isFault(verdict) ? joinComments(signature, remark) : '';
  const praise = verdict === 'brilliant' ? [BRILLIANT] : [];
  const marks = isFault(verdict) ? [GLYPHS[verdict]] : praise;
  return {
    ...node,
    comment: joinComments(evaluation, node.comment, note),
    // A move has one verdict, and the game's own stands.
    glyphs: node.glyphs.some(judgesTheMove) ? node.glyphs : [...marks, ...node.glyphs],
  };
}

/** Adds a review to a game's own notes: a score for each move, and for a fault its mark and a better line. */
export function annotated(game: GameTree, judgements: readonly Judgement[], signature = ''): GameTree {
  const mainLine = lineAfter(game, ROOT);
  const byNode = new Map(judgements.map((judgement, index) => [itemAt(mainLine, index), judgement]));
  const nodes = game.nodes.map((node, id) => {
    const judgement = byNode.get(id);
    return judgement ? judged(node, judgement, signature) : node;
  });
  let tree: GameTree = { ...game, nodes };
  for (const [id, { verdict, bestLine }] of byNode) {
    if (isFault(verdict))
      tree = withLine(tree, nodeOf(game, id).parent ?? ROOT, withinSight(bestLine), signature);
  }
  return tree;
}

/** The same for an export, where the engine's remarks and lines must not pass for the annotator's. */
export function signedReview(game: GameTree, judgements: readonly Judgement[]): GameTree {
  const earlier = known(game.tags.Annotator);
  const annotator = earlier.includes(REVIEWER) ? earlier : [earlier, REVIEWER].filter(Boolean).join('; ');
  return annotated({ ...game, tags: { ...game.tags, Annotator: annotator } }, judgements, `${REVIEWER}:`);
}
