import type { Assessment } from '../bots/analyst';
import { movesToMate, seenLater } from '../bots/search/scores';
import { turnOf } from '../rules/board';
import { endingAt } from '../rules/endings';
import { WORTH } from '../rules/material';
import { opponentOf } from '../rules/types';
import type { Colour, Ply } from '../rules/types';
import { SIDE_NAMES } from '../rules/words';
import { forkedBy, ideaOf } from './ideas';
import { playedOut, spoilsOf } from './spoils';
import { chancesAt, isFault, missesMate, verdictOn } from './verdicts';
import type { Verdict } from './verdicts';

/* In centipawns. */
const CARELESS_LOSS = 200;
const DECIDED = 600;
const QUICK_MATE = 2;

/** By White's chances, the best first. */
const STANDINGS = [
  { from: 80, text: 'White is winning' },
  { from: 58, text: 'White is better' },
  { from: 42, text: 'the game is level' },
  { from: 20, text: 'Black is better' },
  { from: 0, text: 'Black is winning' },
];

/** All that a review says of one move. */
export interface Judgement {
  readonly by: Colour;
  readonly assessment: Assessment;
  readonly verdict: Verdict;
  /** For White, once the move is played. */
  readonly score: number;
  readonly bestLine: readonly Ply[];
  /** What the move does, or what is wrong with it. It never gives the better move away. */
  readonly remark: string;
  /** The better move and its point; '' if there was none. */
  readonly advice: string;
}

/** The position that a move is made in. */
export interface Setting {
  readonly fen: string;
  /** The move that led there. */
  readonly ply: Ply | null;
}

function standingAt(score: number): string {
  return STANDINGS.find(({ from }) => chancesAt(score) >= from)?.text ?? '';
}

function changeOfFortune({ best, played }: Assessment, by: Colour): string {
  const sign = by === 'w' ? 1 : -1;
  const [before, after] = [standingAt(sign * best.score), standingAt(sign * played.score)];
  if (before !== after) return `Before it ${before.replace(' is ', ' was ')}; now ${after}.`;
  return played.score > 0
    ? 'It lets some of the lead slip.'
    : `It makes things easier for ${SIDE_NAMES[opponentOf(by)]}.`;
}

function faultIn(assessment: Assessment, line: readonly Ply[], bestLine: readonly Ply[], by: Colour): string {
  const [ply, reply] = line;
  const matedIn = -(movesToMate(assessment.played.score) ?? 0);
  if (matedIn === 1 && reply) return `It allows ${reply.san}, checkmate.`;
  if (matedIn > 1 && reply) return `It allows mate in ${matedIn}, starting with ${reply.san}.`;
  if (ply && endingAt(ply.fen)?.cause === 'stalemate') return 'It is stalemate, and only a draw.';
  const mateIn = movesToMate(assessment.best.score) ?? 0;
  if (mateIn > 0 && (missesMate(assessment) || !movesToMate(assessment.played.score))) {
    return `It misses a mate in ${mateIn}.`;
  }

  const [got, couldGet] = [spoilsOf(line), spoilsOf(bestLine)];
  if (reply && got.net < Math.min(0, couldGet.net)) {
    const forked = forkedBy(reply);
    return forked
      ? `It loses ${got.words}: ${reply.san} forks ${forked}.`
      : `It loses ${got.words} after ${reply.san}.`;
  }
  if (couldGet.net > Math.max(0, got.net)) return `It misses the chance to win ${couldGet.words}.`;
  return changeOfFortune(assessment, by);
}

/** Whether a move drops a piece or walks into a quick mate, in a game so one-sided that the chances hardly change. */
function isCareless({ best, played }: Assessment, line: readonly Ply[], bestLine: readonly Ply[]): boolean {
  const mate = movesToMate(played.score);
  if (mate !== null) return mate < 0 && mate >= -QUICK_MATE && movesToMate(best.score) === null;
  const dropped = Math.min(0, spoilsOf(bestLine).net) - spoilsOf(line).net;
  return dropped >= WORTH.n && best.score - played.score >= CARELESS_LOSS;
}

function praiseFor({ best }: Assessment, verdict: Verdict, idea: string | null): string {
  if (verdict === 'forced') return 'There was no other move.';
  if (idea) return `It ${idea}.`;
  if (verdict === 'book') return 'A known opening move.';
  if (verdict === 'best') return 'The engine would play it too.';
  return Math.abs(best.score) >= DECIDED ? 'By now it changes little.' : 'A sound move.';
}

export function judge({ fen, ply: before }: Setting, assessment: Assessment, isBook = false): Judgement {
  const { best, played } = assessment;
  const by = turnOf(fen);
  const byChances = verdictOn(assessment, isBook);
  const line = playedOut(fen, played.moves);
  const hasBetter = byChances === 'good' || isFault(byChances);
  const bestLine = hasBetter ? playedOut(fen, best.moves) : line;
  const verdict = byChances === 'good' && isCareless(assessment, line, bestLine) ? 'inaccuracy' : byChances;
  const idea = isFault(verdict) ? null : ideaOf(fen, line, played.score, before);
  const betterIdea = hasBetter ? ideaOf(fen, bestLine, best.score, before) : null;
  const point = betterIdea && betterIdea !== idea ? `, which ${betterIdea}` : '';
  return {
    by,
    assessment,
    verdict,
    score: (by === 'w' ? 1 : -1) * seenLater(played.score, 1),
    bestLine,
    remark: isFault(verdict) ? faultIn(assessment, line, bestLine, by) : praiseFor(assessment, verdict, idea),
    advice: hasBetter ? `Best was ${bestLine[0]?.san}${point}.` : '',
  };
}
