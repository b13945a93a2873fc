/* Why a good move is good. It claims only what a reader can see on the board. */

import { movesToMate } from '../bots/search/scores';
import { fileOf, moveNumberOf, placementOf, rankOf, SQUARES, turnOf } from '../rules/board';
import { materialLead, WORTH } from '../rules/material';
import { isCheck, refereeAt } from '../rules/referee';
import { opponentOf } from '../rules/types';
import type { Piece, Ply, Square } from '../rules/types';
import { ROLE_NAMES } from '../rules/words';
import { firstExchange, materialWonBy } from './material-won';
import { forkedBy, isPrey, preyOf } from './threats';

const CLEARLY_WINNING = 400;
/** Of a gain in material, the least that must show in the score. */
const SHARE_KEPT = 0.3;
const LAST_OPENING_MOVE = 14;

/** A piece of the mover's that could be taken at a profit before the move, and is safe after it. */
function rescuedBy(fen: string, ply: Ply, { colour }: Piece): [Square, Piece] | undefined {
  const isInDanger = (position: string, square: Square, piece: Piece): boolean =>
    isPrey(position, square, piece, refereeAt(position).attackers(square, opponentOf(colour)));
  return [...placementOf(fen)].find(([square, piece]) => {
    if (piece.colour !== colour || !isInDanger(fen, square, piece)) return false;
    return !isInDanger(ply.fen, square === ply.from ? ply.to : square, piece);
  });
}

function tacticalIdea(fen: string, ply: Ply, piece: Piece): string | null {
  const { san, from, captured, promotion } = ply;
  if (promotion) return `makes a new ${ROLE_NAMES[promotion]}`;
  if (isCheck(fen)) return 'gets out of check';
  if (captured) return `captures the ${ROLE_NAMES[captured]}`;
  if (san.startsWith('O-O')) return 'tucks the king away and brings out a rook';
  const [rescuedAt, rescued] = rescuedBy(fen, ply, piece) ?? [];
  if (rescuedAt === from) return `takes the ${ROLE_NAMES[piece.role]} out of danger`;
  if (rescued) return `protects the ${ROLE_NAMES[rescued.role]} on ${rescuedAt}`;
  if (san.endsWith('+')) return 'gives check';
  const [square, prey] = preyOf(ply)[0] ?? [];
  return prey ? `attacks the ${ROLE_NAMES[prey.role]} on ${square}` : null;
}

function reachOf(fen: string, from: Square): number {
  const referee = refereeAt(fen);
  const colour = referee.get(from)?.color;
  return SQUARES.filter((square) => referee.attackers(square, colour).includes(from)).length;
}

function positionalIdea(fen: string, ply: Ply, { role, colour }: Piece): string | null {
  const { san, from, to } = ply;
  const name = ROLE_NAMES[role];
  const progress = colour === 'w' ? rankOf(to) : 7 - rankOf(to);
  const pawns = [...placementOf(fen)].filter(
    ([square, other]) => other.role === 'p' && fileOf(square) === fileOf(to),
  );
  if (role === 'p') {
    if (/^[de][45]$/.test(san) && moveNumberOf(fen) <= LAST_OPENING_MOVE) return 'claims the centre';
    if (progress < 3) return null;
    return pawns.length === 1 && progress > 3 ? 'brings the pawn nearer to promoting' : 'gains space';
  }
  if ((role === 'n' || role === 'b') && rankOf(from) === (colour === 'w' ? 0 : 7))
    return `brings the ${name} into play`;
  if (role === 'r' && fileOf(from) !== fileOf(to) && pawns.length === 0)
    return 'puts the rook on an open file';
  return role !== 'k' && reachOf(ply.fen, to) > reachOf(fen, from)
    ? `lets the ${name} reach more squares`
    : null;
}

/** A line may pick up material that the other side is glad to give, so the score has to bear it out. */
function isBorneOut(fen: string, net: number, score: number): boolean {
  const lead = materialLead(placementOf(fen), turnOf(fen));
  return net > 0 && score >= Math.min(CLEARLY_WINNING, 100 * (lead + net * SHARE_KEPT));
}

function materialIdea(fen: string, ply: Ply, line: readonly Ply[], score: number): string | null {
  const [atOnce, inTheEnd] = [materialWonBy(firstExchange(line)), materialWonBy(line)];
  if (ply.captured && inTheEnd.net > 0 && isBorneOut(fen, atOnce.net, score)) return `wins ${atOnce.words}`;
  if (ply.captured && atOnce.net === 0) return 'starts an even trade';
  const forked = forkedBy(ply);
  return forked && isBorneOut(fen, inTheEnd.net, score) ? `forks ${forked}` : null;
}

/** What a line's first move achieves, such as "wins a rook"; null if there is nothing simple to say. */
export function ideaOf(fen: string, line: readonly Ply[], score: number, before?: Ply | null): string | null {
  const [ply] = line;
  const piece = ply && placementOf(fen).get(ply.from);
  if (!piece) return null;
  const mate = movesToMate(score) ?? 0;
  if (mate > 0) return mate === 1 ? 'is checkmate' : `forces mate in ${mate}`;
  const isRecapture = before?.captured && ply.captured && before.to === ply.to;
  if (isRecapture && WORTH[ply.captured] <= WORTH[before.captured]) return `recaptures on ${ply.to}`;
  return (
    materialIdea(fen, ply, line, score) ?? tacticalIdea(fen, ply, piece) ?? positionalIdea(fen, ply, piece)
  );
}
