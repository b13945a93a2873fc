import { isWhites, lineAfter, nodeOf, numberOf, playedPlies, ROOT } from '../formats/tree';
import type { GameTree } from '../formats/tree';
import { plainGame } from './annotate';

export interface ReviewedLine {
  /** The moves that can be judged, with no notes and no branches. */
  readonly game: GameTree;
  /** Why it ends before the game does; empty if it does not. */
  readonly stopNote: string;
}

export function reviewedLine(source: GameTree): ReviewedLine {
  const plies = playedPlies(source);
  const game = plainGame(source, nodeOf(source, ROOT).fen, plies);
  const next = lineAfter(source, ROOT)[plies.length];
  if (next === undefined) return { game, stopNote: '' };
  const pass = nodeOf(source, next);
  const place = `${isWhites(pass) ? 'White' : 'Black'}’s move ${numberOf(pass)}`;
  const stopNote = `The review stops at ${place}, which is a null move (--).`;
  const nodes = game.nodes.with(-1, { ...nodeOf(game, plies.length), comment: stopNote });
  return { game: { ...game, nodes, result: '*' }, stopNote };
}
