/* What is wrong with a move, in words that never give the better one away. */

import type { Assessment } from '../bots/analyst';
import { movesToMate } from '../bots/search/scores';
import { endingAt } from '../rules/endings';
import type { Ply } from '../rules/types';
import { ideaOf } from './ideas';
import { firstExchange, materialWonBy, proofOf } from './material-won';
import { forkedBy } from './threats';
import { chancesAt, missesMate } from './verdicts';

/** By the mover's chances, the best first. */
const STANDINGS = [
  { from: 80, text: 'winning' },
  { from: 58, text: 'better' },
  { from: 42, text: 'level' },
  { from: 20, text: 'worse' },
  { from: 0, text: 'losing' },
];

function standingAt(score: number): string {
  return STANDINGS.find(({ from }) => chancesAt(score) >= from)?.text ?? '';
}

function mateFault(assessment: Assessment, [ply, reply]: readonly Ply[]): string | null {
  const playedMate = movesToMate(assessment.played.score) ?? 0;
  if (playedMate === -1 && reply) return `It allows ${reply.san}, checkmate.`;
  if (playedMate < 0 && reply) return `It allows mate in ${-playedMate}, starting with ${reply.san}.`;
  if (ply && endingAt(ply.fen)?.cause === 'stalemate') return 'It is stalemate, and only a draw.';
  const bestMate = movesToMate(assessment.best.score) ?? 0;
  return bestMate > 0 && (missesMate(assessment) || !playedMate) ? `It misses a mate in ${bestMate}.` : null;
}

function materialFault(line: readonly Ply[], bestLine: readonly Ply[]): string | null {
  const [, reply] = line;
  const [got, couldGet] = [materialWonBy(line), materialWonBy(bestLine)];
  if (reply && got.net < Math.min(0, couldGet.net)) {
    const atOnce = materialWonBy(firstExchange(line));
    if (atOnce.net < 0) return `It loses ${atOnce.words} after ${reply.san}.`;
    const forked = forkedBy(reply);
    return forked
      ? `It lets ${reply.san} fork ${forked}.`
      : `It can lose ${got.words}, as after ${proofOf(line)}.`;
  }
  const missed = materialWonBy(firstExchange(bestLine));
  const isMiss = missed.net > 0 && couldGet.net > Math.max(0, got.net);
  return isMiss ? `It misses the chance to win ${missed.words}.` : null;
}

function changeOfFortune({ best, played }: Assessment, [ply, ...rest]: readonly Ply[]): string {
  const [before, after] = [standingAt(best.score), standingAt(played.score)];
  const slip = played.score > 0 ? 'It lets some of the lead slip.' : 'It gives ground.';
  const change = before === after ? slip : `The position goes from ${before} to ${after}.`;
  const idea = ply && ideaOf(ply.fen, rest, -played.score, ply);
  return idea ? `${change} The reply ${rest[0]?.san} ${idea}.` : change;
}

export function faultIn(assessment: Assessment, line: readonly Ply[], bestLine: readonly Ply[]): string {
  return mateFault(assessment, line) ?? materialFault(line, bestLine) ?? changeOfFortune(assessment, line);
}
